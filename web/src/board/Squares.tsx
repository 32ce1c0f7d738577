import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { describeVisitors, squareFacts } from "./describe";
import type { Position } from "./position";
import type { Ring } from "./ring";
import { Tile } from "./Tile";

const STEP_KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

interface SquaresProps {
  position: Position;
  ring: Ring;
  marked: readonly number[];
  onSelect: ((square: number) => void) | undefined;
}

/** The ring itself. As buttons the squares share one Tab stop, and the arrows walk round them. */
export function Squares({ position, ring, marked, onSelect }: SquaresProps) {
  const text = useText();
  const [focused, setFocused] = useState(0);
  const { length } = ring.places;

  function stepByKey(event: KeyboardEvent, from: number) {
    const step = STEP_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    const field = (event.currentTarget as Element).parentElement;
    field
      ?.querySelector<HTMLElement>(`[data-square="${(from + step + length) % length}"]`)
      ?.focus();
  }

  const squares = ring.places.map(({ side, corner, ...box }, square) => {
    const shared = {
      class: "board-square",
      style: box,
      "data-square": square,
      "data-marked": marked.includes(square) || undefined,
    };
    const tile = <Tile {...{ position, square, side, corner }} bare={!ring.named} />;
    if (!onSelect)
      return (
        <span key={square} {...shared}>
          {tile}
        </span>
      );
    const facts = [
      ...squareFacts(text, position, square),
      ...describeVisitors(text, position, square),
    ];
    return (
      <button
        key={square}
        type="button"
        {...shared}
        tabIndex={square === focused % length ? 0 : -1}
        onFocus={() => setFocused(square)}
        onKeyDown={(event) => stepByKey(event, square)}
        onClick={() => onSelect(square)}
      >
        {tile}
        <span class="sr-only">{[text.square(square), ...facts].join(", ")}</span>
      </button>
    );
  });
  return <>{squares}</>;
}
