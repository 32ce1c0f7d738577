import { useState } from "preact/hooks";
import { useTable } from "../backend";
import type { DeedRent } from "../generated/protocol";
import { useText } from "../i18n";
import { Button } from "../ui";

const FIRST_FEW = 6;

export function Rents({ rents }: { rents: DeedRent[] }) {
  const { t, money, square } = useText();
  const { edition } = useTable();
  const [all, setAll] = useState(false);
  const earning = rents.filter(({ rent }) => rent > 0);
  const most = earning[0]?.rent;
  if (!most) return <p class="muted">{t("review.no_rent")}</p>;
  const colour = (at: number) =>
    edition.groups.find(({ id }) => id === edition.squares[at]?.group)?.colour;

  return (
    <>
      <ol class="rents">
        {(all ? earning : earning.slice(0, FIRST_FEW)).map((deed) => (
          <li key={deed.square}>
            <span class="clip">{square(deed.square)}</span>
            <span class="muted figure">{t("review.visits", { count: deed.visits })}</span>
            <strong class="figure">{money(deed.rent)}</strong>
            <span
              class="rent-bar"
              style={{ width: `${(100 * deed.rent) / most}%`, background: colour(deed.square) }}
            />
          </li>
        ))}
      </ol>
      {earning.length > FIRST_FEW && (
        <Button variant="quiet" aria-expanded={all} onPress={() => setAll(!all)}>
          {all ? t("review.show_fewer") : t("review.show_all", { count: earning.length })}
        </Button>
      )}
    </>
  );
}
