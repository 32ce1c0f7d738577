import { useTable } from "../../backend";
import { useText } from "../../i18n";
import { ChosenOptions } from "../../setup/ChosenOptions";
import { Dialog } from "../../ui";

/** Each is told as `rules.<name>.yes` or `.no`. */
const TOLD_SETTINGS = [
  "auction_declined",
  "double_bare_rent",
  "build_out_of_turn",
  "whole_group_bare",
  "mortgage_transfer_fee",
  "bail_before_roll",
  "debtor_may_surrender",
  "creditor_takes_deeds",
  "score_by_selling",
] as const;

/** How this table plays: what was chosen for it, then its edition's own rules. */
export function RulesSheet({ onClose }: { onClose: () => void }) {
  const text = useText();
  const { t } = text;
  const { edition, view } = useTable();
  const chosen = Object.entries(view.options).filter(([, value]) => value);
  const figures = { ...edition.settings, ...Object.fromEntries(chosen) };
  return (
    <Dialog title={t("play.rules_title")} onClose={onClose}>
      {chosen.length > 0 && (
        <section>
          <h3>{t("rules.chosen")}</h3>
          <p class="muted">{t("rules.chosen_first")}</p>
          <ChosenOptions options={view.options} />
        </section>
      )}
      <section>
        <h3>{t("rules.basics")}</h3>
        <ul class="rules-list">
          {["goal", "turn", "rent", "build", "mortgage", "trade", "jail"].map((topic) => (
            <li key={topic}>{t(`rules.basic.${topic}`, figures)}</li>
          ))}
        </ul>
      </section>
      <section>
        <h3>{text.local(edition.name)}</h3>
        <ul class="rules-list">
          {TOLD_SETTINGS.map((name) => (
            <li key={name}>
              {t(`rules.${name}.${edition.settings[name] ? "yes" : "no"}`, figures)}
            </li>
          ))}
        </ul>
      </section>
    </Dialog>
  );
}
