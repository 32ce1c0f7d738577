import { useTable } from "../../backend";
import { type Text, useText } from "../../i18n";
import { Dialog } from "../../ui";

const MONEY_OPTIONS = ["pot_start", "double_ones_bonus", "starting_cash", "salary"];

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

function describeValue(text: Text, name: string, value: unknown): string {
  if (value === true) return "";
  if (text.has(`option.${name}.${value}`)) return text.t(`option.${name}.${value}`);
  if (Array.isArray(value)) return text.list(value.map(text.square));
  if (typeof value === "number")
    return MONEY_OPTIONS.includes(name) ? text.money(value) : text.number(value);
  return text.list(
    Object.entries(value as Record<string, number>).map(
      ([seat, sum]) => `${text.seat(seat)} ${text.money(sum)}`,
    ),
  );
}

/** How this table plays: what was chosen for it, then its edition's own rules. */
export function RulesSheet({ onClose }: { onClose: () => void }) {
  const text = useText();
  const { t } = text;
  const { edition, view } = useTable();
  const chosen = Object.entries(view.options).filter(([, value]) => value);
  const figures = { ...edition.settings, ...Object.fromEntries(chosen) };
  return (
    <Dialog title={t("play.rules_title")} class="rules" onClose={onClose}>
      {chosen.length > 0 && (
        <section>
          <h3>{t("rules.chosen")}</h3>
          <p class="muted">{t("rules.chosen_first")}</p>
          <ul>
            {chosen.map(([name, value]) => (
              <li key={name}>
                <b>
                  {[t(`option.${name}`), describeValue(text, name, value)]
                    .filter(Boolean)
                    .join(": ")}
                </b>{" "}
                <span class="list-row-note">{t(`option.${name}.help`)}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section>
        <h3>{t("rules.basics")}</h3>
        <ul>
          {["goal", "turn", "rent", "build", "mortgage", "trade", "jail"].map((topic) => (
            <li key={topic}>{t(`rules.basic.${topic}`, figures)}</li>
          ))}
        </ul>
      </section>
      <section>
        <h3>{text.local(edition.name)}</h3>
        <ul>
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
