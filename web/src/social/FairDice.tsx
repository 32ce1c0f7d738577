import type { DiceView } from "../generated/protocol";
import { useText } from "../i18n";

export function FairDice({ dice }: { dice: DiceView }) {
  const { t } = useText();
  return (
    <>
      <p>{t("dice.how")}</p>
      <dl class="dice-proof">
        <dt>{t("dice.commitment")}</dt>
        <dd>
          <code>{dice.commitment}</code>
        </dd>
        <dt>{t("dice.entropy")}</dt>
        <dd>
          {dice.entropy.length ? <code>{dice.entropy.join("\n")}</code> : t("dice.no_entropy")}
        </dd>
        <dt>{t("dice.secret")}</dt>
        <dd>{dice.secret ? <code>{dice.secret}</code> : t("dice.secret_later")}</dd>
      </dl>
      <p class="muted">{t("dice.check")}</p>
    </>
  );
}
