import { GroupMark } from "../art/GroupMark";
import { type Group, groupStyle } from "./position";
import "./marks.css";

/** A group's colour with its shape. */
export function GroupSwatch({ group }: { group: Group | undefined }) {
  return (
    <span class="group-swatch" style={groupStyle(group?.colour)}>
      {group && <GroupMark index={group.index} />}
    </span>
  );
}

/** One small deed for each of a group's, of which `held` are filled in. */
export function GroupPips({ group, held }: { group: Group; held: number }) {
  return (
    <span class="group-pips" style={groupStyle(group.colour)} aria-hidden="true">
      {group.squares.map((square, nth) => (
        <i key={square} data-held={nth < held || undefined} />
      ))}
    </span>
  );
}
