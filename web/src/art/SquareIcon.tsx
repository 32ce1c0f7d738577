import { SQUARE_ICONS, type SquareIconName } from "./squareIcons";
import "./art.css";

export function isSquareIcon(name: string | undefined): name is SquareIconName {
  return name !== undefined && Object.hasOwn(SQUARE_ICONS, name);
}

/** A two-tone picture: lines in the text colour, over shapes in `--icon-fill`. */
export function SquareIcon({ name }: { name: SquareIconName }) {
  const [shapes, lines] = SQUARE_ICONS[name];
  return (
    <svg class="square-icon" viewBox="0 0 24 24" aria-hidden="true">
      {shapes.split(/(?=M)/).map((shape) => (
        <path key={shape} class="square-icon-shape" d={shape} />
      ))}
      <path d={lines} />
    </svg>
  );
}
