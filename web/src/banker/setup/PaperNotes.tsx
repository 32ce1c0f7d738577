import type { EditionDocument } from "../../generated/protocol";
import { useText } from "../../i18n";
import "./setup.css";

/** The notes that each player starts with, for a game with paper money. */
export function PaperNotes({ edition: { notes, settings } }: { edition: EditionDocument }) {
  const { t, money, number } = useText();
  return (
    <section class="panel stack">
      <h2>{t("banker.notes.each", { amount: settings.starting_cash })}</h2>
      {notes.length === 0 && <p>{t("banker.notes.none")}</p>}
      <ul class="bank-notes">
        {notes.map(({ value, count }, nth) => (
          <li key={value} style={{ "--nth": nth }}>
            <b class="bank-note-count figure">{count} ×</b>{" "}
            <b class="bank-note figure">{number(value)}</b>{" "}
            <span class="grow figure">{money(value * count)}</span>
          </li>
        ))}
      </ul>
      <p class="muted">{t("banker.notes.rest")}</p>
    </section>
  );
}
