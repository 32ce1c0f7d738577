import type { ComponentChildren } from "preact";
import { type Player, playerOf, playerStyle } from "../../board";
import { useText } from "../../i18n";
import { Button, type ButtonProps, Icon } from "../../ui";
import { useBank } from "../context";
import "./card.css";

const OTHER_COLOURS: Record<string, string> = { bank: "#3a4a61", all: "#efe3c2" };

interface BankCardProps {
  player: Player;
  large?: boolean | undefined;
  /** What stands under the name. */
  children?: ComponentChildren;
}

/** A bank card in its colour. It fills the width that it is given. */
export function BankCard({ player, large, children }: BankCardProps) {
  return (
    <span class="bank-card" data-large={large || undefined} style={playerStyle(player)}>
      {player.seat in OTHER_COLOURS ? (
        <Icon name={player.seat === "bank" ? "bank" : "people"} size={18} />
      ) : (
        <svg class="bank-chip" viewBox="0 0 34 16" aria-hidden="true">
          <rect x=".5" y=".5" width="20" height="15" rx="3.5" />
          <path d="M.5 5.5h6v5h-6M20.5 5.5h-6v5h6M10.5 .5v15" />
          <path
            class="bank-waves"
            d="M25 5.5a5 5 0 0 1 0 5M28 3.5a9 9 0 0 1 0 9M31 1.5a13 13 0 0 1 0 13"
          />
        </svg>
      )}
      <b class="bank-card-name clip">{player.name}</b> {children}
    </span>
  );
}

/** A seat's cash as its card shows it: dots where it is private. */
export function Balance({ seat, reveal }: { seat: string; reveal?: boolean }) {
  const { t, money } = useText();
  const { game, position } = useBank();
  const account = game.players.find((each) => each.seat === seat);
  if (!account) return null;
  if (account.out) return <span class="bank-card-sum">{t("play.out")}</span>;
  if (playerOf(position, seat)?.veiled && !reveal) {
    return (
      <span class="bank-card-sum" role="img" aria-label={t("banker.private")}>
        ••••
      </span>
    );
  }
  return (
    <span class="bank-card-sum figure" data-cash={account.cash}>
      {money(account.cash)}
    </span>
  );
}

interface CardButtonProps extends ButtonProps {
  /** A seat, "bank" or "all". */
  account: string;
  large?: boolean;
}

export function CardButton({ account, large, children, ...button }: CardButtonProps) {
  const { word } = useText();
  const { position } = useBank();
  const player = playerOf(position, account) ?? {
    seat: account,
    name: word(account === "bank" ? "Bank" : "All"),
    pawn: "",
    colour: OTHER_COLOURS[account],
  };
  return (
    <Button class="bank-touch" data-account={account} {...button}>
      <BankCard player={player} large={large}>
        <Balance seat={account} /> {children}
      </BankCard>
    </Button>
  );
}
