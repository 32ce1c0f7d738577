/** Where each square lies on a ring of any length, in a rectangle of any shape. */

export type Side = "bottom" | "left" | "top" | "right";

export interface Place {
  side: Side;
  corner: boolean;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Ring {
  places: Place[];
  /** How far the squares reach in from the left and right edges, and from the top and bottom. */
  depthX: number;
  depthY: number;
  /** The shortest edge of any square. */
  pitch: number;
  /** The size of the names on the squares, in pixels. */
  lettering: number;
  /** Whether every square has room for its name at a readable size. */
  named: boolean;
}

const SIDES: Side[] = ["bottom", "left", "top", "right"];
const NAMED_WIDTH = 58;
const NAMED_HEIGHT = 46;
const DEEPEST = 0.17;

/** Start is the bottom right corner, and play runs clockwise. Sides may differ by one square. */
export function layRing(length: number, width: number, height: number): Ring {
  const roomy = lay(length, width, height, 1.45);
  return roomy.named ? roomy : { ...lay(length, width, height, 1.2), named: false };
}

function lay(length: number, width: number, height: number, depthRatio: number): Ring {
  const between = Math.ceil(length / 4) - 1;
  const depth = Math.min(DEEPEST, depthRatio / (between + 2 * depthRatio));
  const depthX = width * depth;
  const depthY = height * depth;
  const spanX = width - 2 * depthX;
  const spanY = height - 2 * depthY;

  const places = SIDES.flatMap((side, turn) => {
    const count = Math.round(((turn + 1) * length) / 4) - Math.round((turn * length) / 4) - 1;
    const left = side === "bottom" || side === "right" ? width - depthX : 0;
    const top = side === "bottom" || side === "left" ? height - depthY : 0;
    const corner: Place = { side, corner: true, left, top, width: depthX, height: depthY };
    const row = Array.from({ length: count }, (_, step): Place => {
      const slot = side === "bottom" || side === "left" ? count - 1 - step : step;
      return isAcross(side)
        ? { ...corner, corner: false, left: depthX + (slot * spanX) / count, width: spanX / count }
        : { ...corner, corner: false, top: depthY + (slot * spanY) / count, height: spanY / count };
    });
    return [corner, ...row];
  });

  return {
    places,
    depthX,
    depthY,
    pitch: Math.min(spanX / between, spanY / between, depthX, depthY),
    lettering: Math.max(12, Math.min(22, spanX / between / 6.7, spanY / between / 5)),
    named: spanX / between >= NAMED_WIDTH && spanY / between >= NAMED_HEIGHT,
  };
}

export function isAcross(side: Side): boolean {
  return side === "bottom" || side === "top";
}

/** Where the `nth` of `crowd` pawns stands on a square: clear of its name, and of each other. */
export function standingSpot(
  ring: Ring,
  place: Place,
  nth: number,
  crowd: number,
): [number, number] {
  const outward = ring.named && !place.corner;
  const x = { left: 0.2, right: 0.8, top: 0.5, bottom: 0.5 }[outward ? place.side : "top"];
  const y = ring.named && (place.corner || isAcross(place.side)) ? 0.6 : 0.5;
  const columns = Math.ceil(Math.sqrt(crowd));
  const rows = Math.ceil(crowd / columns);
  const gap = (Math.min(place.width, place.height) * (ring.named ? 0.9 : 1.05)) / columns;
  const [along, aside] = [
    (nth % columns) - (columns - 1) / 2,
    Math.floor(nth / columns) - (rows - 1) / 2,
  ];
  const [dx, dy] = isAcross(place.side) ? [along, aside] : [aside, along];
  return [place.left + place.width * x + dx * gap, place.top + place.height * y + dy * gap];
}
