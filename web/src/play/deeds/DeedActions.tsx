import type { DeedView } from "../../generated/protocol";
import { useText } from "../../i18n";
import { ChoiceButton } from "../ChoiceButton";
import { usePlay } from "../context";

const VERBS = ["sell", "build", "mortgage", "redeem", "surrender"];
const COSTS = ["build", "redeem"];

/** The buttons for a deed of this device's. `brief` leaves out those that are far from possible. */
export function DeedActions({ deed, brief }: { deed: DeedView; brief?: boolean }) {
  const { t, money, shortMoney } = useText();
  const { game, choices } = usePlay();
  const near: Record<string, boolean> = {
    build: deed.whole_group && !deed.mortgaged && game.debt?.payer !== deed.owner,
    sell: deed.level > 0,
    mortgage: !deed.mortgaged && deed.level === 0,
    redeem: deed.mortgaged,
    surrender: game.debt?.payer === deed.owner,
  };
  return (
    <div class={`deed-actions ${brief ? "deed-actions-brief" : ""}`}>
      {VERBS.map((verb) => {
        const choice = choices(deed.owner, verb).find(({ square }) => square === deed.square);
        if (!choice || (choice.refusal && !near[verb] && (brief || verb !== "build"))) return null;
        const change = COSTS.includes(verb) ? "−" : "+";
        return (
          <ChoiceButton
            key={verb}
            choice={choice}
            variant={verb === "build" ? "primary" : "plain"}
            showWhy={!brief}
          >
            {t(`play.deed.${verb}`)}{" "}
            {choice.amount !== null && (
              <small class="figure">{change + (brief ? shortMoney : money)(choice.amount)}</small>
            )}
          </ChoiceButton>
        );
      })}
    </div>
  );
}
