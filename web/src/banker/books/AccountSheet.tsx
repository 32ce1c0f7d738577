import { useState } from "preact/hooks";
import { useBackend, useTable } from "../../backend";
import { deedAt, playerOf } from "../../board";
import { useText } from "../../i18n";
import { Invite } from "../../social/Invite";
import { MenuList } from "../../social/MenuList";
import { Dialog, Note } from "../../ui";
import { useBank } from "../context";
import { Balance, BankCard } from "../parts/BankCard";
import { DeedGrid } from "../parts/DeedGrid";
import { CsvButton, Statement } from "./Statement";
import "./books.css";

/** One player's card, deeds, kept cards and statement. */
export function AccountSheet({ seat }: { seat: string }) {
  const text = useText();
  const { t } = text;
  const { network } = useBackend();
  const { send } = useTable();
  const { position, game, hand, handled, choices, enter, open, close } = useBank();
  const [seatCode, setSeatCode] = useState<string>();
  const player = playerOf(position, seat);
  const account = game.players.find((each) => each.seat === seat);
  if (!player || !account) return null;
  const veiled = hand.veiled.includes(seat);
  const ours = handled.includes(seat) && !game.ending;
  const owns = (square: number) => deedAt(position, square)?.owner === seat;
  const move = async () => setSeatCode((await send({ type: "move_seat", seat })).code);

  return (
    <Dialog title={player.name} class="bank-sheet bank-tall" onClose={close}>
      <div class="bank-held">
        <BankCard player={player} large>
          <Balance seat={seat} reveal={!veiled} />
        </BankCard>
      </div>
      {!veiled && !account.out && (
        <p class="muted">
          {t("banker.account.worth", { score: account.score })}{" "}
          {t("play.score_working", { cash: account.cash, ...account.holding })}
        </p>
      )}
      <DeedGrid
        label={text.word("Deeds")}
        position={position}
        only={owns}
        onSelect={(square) => open({ type: "deed", square })}
      />
      {!ours && account.cards.length > 0 && (
        <p>{t("banker.account.holds", { cards: account.cards })}</p>
      )}
      <MenuList
        items={[
          ...choices(seat, "return").map(({ action, card, refusal }) => ({
            icon: "check" as const,
            label: t("banker.account.use_card", { card }),
            off: refusal && text.say(refusal),
            onPress: () => enter([action]),
          })),
          ours && network && { icon: "phone", label: t("banker.account.move"), onPress: move },
          ours && {
            icon: "flag",
            label: t("play.resign"),
            onPress: () => open({ type: "leave", seat, verb: "resign" }),
          },
        ]}
      />
      <h3>{t("banker.statement")}</h3>
      {veiled ? (
        <Note>{t("banker.refusal.private", { seat })}</Note>
      ) : (
        <>
          <Statement seat={seat} />
          <CsvButton seat={seat} />
        </>
      )}
      {network && seatCode && (
        <Dialog
          title={t("seat.move_title", { name: player.name })}
          onClose={() => setSeatCode(undefined)}
        >
          <Invite network={network} seatCode={seatCode} />
        </Dialog>
      )}
    </Dialog>
  );
}
