import { useTable } from "../../backend";
import type { PaymentRequest } from "../../generated/protocol";
import { useText } from "../../i18n";
import { Button, Icon } from "../../ui";
import { useBank } from "../context";
import { changeOf, paymentsIn } from "../events";
import { CardButton } from "../parts/BankCard";
import { Story } from "../parts/Story";
import "./pending.css";

function Request({ request: { number, asker, confirmer, quote } }: { request: PaymentRequest }) {
  const { t, say, money } = useText();
  const { you, send } = useTable();
  const { isBanker } = useBank();
  const answer = (agree: boolean) => () => send({ type: "answer_request", number, agree });
  const ours = confirmer === "bank" ? isBanker : you.seats.includes(confirmer);
  const change = changeOf(paymentsIn(quote.events, true), confirmer);
  const refusal = quote.refusal && say(quote.refusal);
  return (
    <li class="bank-request" data-ours={ours || undefined}>
      {!ours && <Icon name="clock" />}
      <p class="grow">
        <b>
          {ours ? t("banker.asks", { seat: asker }) : t("banker.waits_for", { seat: confirmer })}
        </b>{" "}
        {refusal || <Story events={quote.events} />}
        {ours && !refusal && <span class="muted">{t("banker.touch.confirm")}</span>}
      </p>
      {ours && (
        <CardButton account={confirmer} off={refusal} onPress={answer(true)}>
          {change !== 0 && (
            <span class="bank-tag">{`${change > 0 ? "+" : ""}${money(change)}`}</span>
          )}
        </CardButton>
      )}
      {!ours && isBanker && (
        <Button
          variant="quiet"
          icon="check"
          label={t("banker.confirm_for", { seat: confirmer })}
          off={refusal}
          onPress={answer(true)}
        />
      )}
      <Button
        variant="quiet"
        icon="close"
        label={t(ours || isBanker ? "banker.decline" : "banker.withdraw")}
        onPress={answer(false)}
      />
    </li>
  );
}

/** What waits for a card: the oldest stays under the thumb, and newer ones pile up above it. */
export function Requests() {
  const { t } = useText();
  const { requests } = useBank().hand;
  if (requests.length === 0) return null;
  return (
    <ul class="bank-requests" aria-label={t("banker.requests")}>
      {requests.map((request) => (
        <Request key={request.number} request={request} />
      ))}
    </ul>
  );
}
