import { useText } from "../i18n";
import { DataTable } from "./DataTable";

const LOWEST_TOTAL = 2;

/** How often each total came up, against what fair dice give on average. */
export function DiceSpread({ thrown, expected }: { thrown: number[]; expected: number[] }) {
  const { t, number } = useText();
  const most = Math.max(1, ...thrown, ...expected);
  const height = (count = 0) => `${(100 * count) / most}%`;
  const throws = thrown.reduce((sum, count) => sum + count, 0);
  const tenths = (value = 0) => number(Math.round(value * 10) / 10);
  return (
    <>
      <div class="dice-spread" role="img" aria-label={t("review.dice")}>
        {thrown.map((count, index) => (
          <div key={index}>
            <span class="dice-count">{number(count)}</span>
            <div class="dice-column">
              <span class="dice-thrown" style={{ height: height(count) }} />
              <span class="dice-expected" style={{ bottom: height(expected[index]) }} />
            </div>
            <strong>{index + LOWEST_TOTAL}</strong>
          </div>
        ))}
      </div>
      <p class="muted">{t("review.dice_help", { count: throws })}</p>
      <DataTable
        caption={t("review.dice")}
        head={[t("review.total"), t("review.thrown"), t("review.expected")]}
        rows={() =>
          thrown.map((count, index) => [
            number(index + LOWEST_TOTAL),
            number(count),
            tenths(expected[index]),
          ])
        }
      />
    </>
  );
}
