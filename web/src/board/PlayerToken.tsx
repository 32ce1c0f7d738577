import { Pawn, PawnMark } from "../art/Pawn";
import { type Player, playerStyle } from "./position";
import "./marks.css";

/** A player's pawn, or their bank card. */
export function PlayerToken({ player, size = 28 }: { player: Player | undefined; size?: number }) {
  if (!player) return null;
  if (!player.colour) return <Pawn pawn={player.pawn} size={size} />;
  return (
    <svg
      class="pawn"
      viewBox="0 0 24 24"
      width={size}
      height={size}
      style={playerStyle(player)}
      aria-hidden="true"
    >
      <rect x="0.5" y="3.5" width="23" height="17" rx="3" fill={player.colour} stroke="#26203a" />
      <text x="12" y="17.3" class="card-initial">
        {[...player.name][0]}
      </text>
    </svg>
  );
}

/** The sign of an owner: their colour, with their pawn's shape or their initial. */
export function OwnerMark({ player }: { player: Player | undefined }) {
  return (
    <span class="owner-mark" style={playerStyle(player)} aria-hidden="true">
      {player && (player.colour ? [...player.name][0] : <PawnMark pawn={player.pawn} />)}
    </span>
  );
}
