import { useState } from "preact/hooks";
import { useText } from "../i18n";

/** A chart's figures, for a screen reader and for whoever wants them exactly. */
export function DataTable({
  caption,
  head,
  rows,
}: {
  caption: string;
  head: string[];
  rows: () => string[][];
}) {
  const { t } = useText();
  const [open, setOpen] = useState(false);
  return (
    <details class="fold review-data" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("review.as_table")}</summary>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section aria-label={caption} tabIndex={0}>
          <table>
            <thead>
              <tr>
                {head.map((title, column) => (
                  <th key={column} scope="col">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows().map((row, index) => (
                <tr key={index}>
                  {row.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </details>
  );
}
