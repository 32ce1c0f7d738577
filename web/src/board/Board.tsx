import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Scene } from "../art/Scene";
import { useText } from "../i18n";
import { describeVisitors, squareFacts } from "./describe";
import { Pawns } from "./Pawns";
import type { Position } from "./position";
import { layRing, type Ring } from "./ring";
import { Tile } from "./Tile";
import { useSize } from "./useSize";
import "./board.css";

const FINGER = 44;
const STEP_KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

export interface BoardProps extends Position {
  /** Makes each square a button, where the squares are large enough to tap. */
  onSelect?: (square: number) => void;
  /** Where they are not, the whole ring is one button that calls this: show a `BoardList`. */
  onOpenList?: () => void;
  /** Squares to draw attention to. */
  marked?: readonly number[];
  /** The square on which to draw a seat's pawn while it is on its way. */
  walking?: Readonly<Record<string, number>>;
  /** What lies in the middle, over the picture. By default the edition's name. */
  children?: ComponentChildren | ((ring: Ring) => ComponentChildren);
}

/** The board of any edition. It takes its parent's size, or is square if that has no height. */
export function Board({
  onSelect,
  onOpenList,
  marked = [],
  walking = {},
  children,
  ...position
}: BoardProps) {
  const text = useText();
  const { edition } = position;
  const { length } = edition.squares;
  const field = useRef<HTMLDivElement>(null);
  const [width, height] = useSize(field);
  const ring = useMemo(() => layRing(length, width, height), [length, width, height]);
  const [focused, setFocused] = useState(0);
  const select = ring.pitch >= FINGER || !onOpenList ? onSelect : undefined;

  // The squares share one stop of the Tab key, and the arrows walk round the ring.
  function stepByKey(event: KeyboardEvent, from: number) {
    const step = STEP_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    field.current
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
    const tile = (
      <Tile position={position} square={square} side={side} corner={corner} bare={!ring.named} />
    );
    if (!select)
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
        aria-label={[text.square(square), ...facts].join(", ")}
        tabIndex={square === focused % length ? 0 : -1}
        onFocus={() => setFocused(square)}
        onKeyDown={(event) => stepByKey(event, square)}
        onClick={() => select(square)}
      >
        {tile}
      </button>
    );
  });

  return (
    <div class="board" data-look={edition.look} data-named={ring.named || undefined}>
      <div class="board-field" ref={field} style={{ "--lettering": `${ring.lettering}px` }}>
        {!select && onOpenList && (
          <button
            type="button"
            class="board-map"
            aria-label={text.t("board.as_list")}
            onClick={onOpenList}
          />
        )}
        <div class="board-centre" style={{ inset: `${ring.depthY}px ${ring.depthX}px` }}>
          <Scene look={edition.look} />
          <div class="board-middle">
            {typeof children === "function"
              ? children(ring)
              : (children ?? <BoardTitle {...position} />)}
          </div>
        </div>
        {width > 0 && squares}
        {width > 0 && (
          <Pawns key={`${width}x${height}`} position={position} ring={ring} walking={walking} />
        )}
      </div>
    </div>
  );
}

export function BoardTitle({ edition }: Position) {
  const { local } = useText();
  return <p class="board-title">{local(edition.name, edition.language)}</p>;
}
