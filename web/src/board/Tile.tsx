import { Buildings } from "../art/Building";
import { GroupMark } from "../art/GroupMark";
import { PawnMark } from "../art/Pawn";
import { SquareIcon } from "../art/SquareIcon";
import type { DeedView, EditionSquare } from "../generated/protocol";
import { useText } from "../i18n";
import {
  colourOf,
  deedAt,
  groupOf,
  groupStyle,
  iconOf,
  isDeed,
  type Player,
  type Position,
  playerOf,
  playerStyle,
} from "./position";
import type { Side } from "./ring";
import "./tile.css";

interface TileProps {
  position: Position;
  square: number;
  side: Side;
  corner?: boolean;
  /** Without its name and figures, for a map too small to read. */
  bare?: boolean;
}

/** The picture of one square. It fills its parent, which gives it a name for screen readers. */
export function Tile({ position, square, side, corner, bare }: TileProps) {
  const text = useText();
  const { edition } = position;
  const printed = edition.squares[square];
  if (!printed) return null;
  const deed = deedAt(position, square);
  const owner = playerOf(position, deed?.owner);
  const name = text.square(square);
  const longestWord = Math.max(1, ...name.split(/[\s-]/).map((word) => word.length));
  const street = printed.kind === "street";

  return (
    <span
      class={`tile tile-${corner ? "corner" : side} ${bare ? "tile-bare" : ""}`}
      style={{ ...groupStyle(colourOf(edition, printed) ?? "#f2c14e"), ...playerStyle(owner) }}
      data-kind={printed.kind}
      data-owned={deed ? true : undefined}
      data-mortgaged={deed?.mortgaged || undefined}
      aria-hidden="true"
    >
      {street && (
        <span class="tile-band">
          {deed?.level ? (
            <Buildings
              look={edition.look}
              level={deed.level}
              stacked={edition.settings.stacked_hotels}
            />
          ) : (
            <GroupMark index={groupOf(edition, square)?.index ?? 0} />
          )}
        </span>
      )}
      <span class="tile-face">
        {!bare && (
          <span class="tile-name" style={{ "--longest": longestWord }}>
            {name}
          </span>
        )}
        {bare && owner ? (
          <PawnMark pawn={owner.pawn} />
        ) : (
          <SquareIcon name={iconOf(edition, printed)} />
        )}
        {!bare && corner && square === 0 && <span class="tile-arrow" />}
        {!bare && <Figure printed={printed} deed={deed} owner={owner} />}
      </span>
    </span>
  );
}

/** The price while it is for sale, and afterwards the owner's tag with the rent. */
function Figure({
  printed,
  deed,
  owner,
}: {
  printed: EditionSquare;
  deed?: DeedView;
  owner?: Player;
}) {
  const { shortMoney, shortNumber } = useText();
  if (!deed) {
    const amount = isDeed(printed) ? printed.price : printed.amount;
    const sign = { tax: "−", refund: "+" }[printed.kind as string] ?? "";
    return amount > 0 ? <span class="tile-figure">{sign + shortMoney(amount)}</span> : null;
  }
  return (
    <span class="tile-figure tile-tag">
      {owner && <PawnMark pawn={owner.pawn} />}
      {deed.mortgaged ? (
        <SquareIcon name="lock" />
      ) : (
        `${deed.by_dice ? "×" : ""}${shortNumber(deed.rent)}`
      )}
    </span>
  );
}
