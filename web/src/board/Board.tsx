import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Scene } from "../art/Scene";
import { useText } from "../i18n";
import { Pawns } from "./Pawns";
import type { Position } from "./position";
import { layRing, type Ring } from "./ring";
import { Squares } from "./Squares";
import { useSize } from "./useSize";
import "./board.css";

const FINGER = 44;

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
  const select = ring.pitch >= FINGER || !onOpenList ? onSelect : undefined;

  const scene = useMemo(() => <Scene look={edition.look} />, [edition.look]);
  // A walking pawn redraws the board several times a second, and must not redraw every square.
  const squares = useMemo(
    () => <Squares position={position} ring={ring} marked={marked} onSelect={select} />,
    [edition, position.game, position.players, ring, marked.join(), select],
  );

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
          {scene}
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
  const name = useText().local(edition.name, edition.language);
  return (
    <p class="board-title" style={{ "--letters": name.length }}>
      {name}
    </p>
  );
}
