import type { Look } from "./Scene";
import "./art.css";

const HOTEL = 5;

function Shop() {
  return (
    <svg class="building" viewBox="0 0 16 18" aria-hidden="true">
      <path d="M2 17V7h12v10z" fill="#fffaf5" />
      <path d="M6 17v-5h4v5z" fill="#2c7f75" />
      <path
        d="M3 2h10l2.3 5.5c-1 2.3-3.8 2.3-4.8 0-1 2.3-4 2.3-5 0-1 2.3-3.8 2.3-4.8 0z"
        fill="#35b39f"
      />
    </svg>
  );
}

function Mall() {
  return (
    <svg class="building building-wide" viewBox="0 0 34 20" aria-hidden="true">
      <path d="M10 8c0-9 14-9 14 0z" fill="#f3c95f" />
      <path d="M2 19V8h30v11z" fill="#d6336c" />
      <path d="M13.5 19v-4a3.5 3.5 0 0 1 7 0v4zM5.5 12H10v4H5.5zM24 12h4.5v4H24z" fill="#fffaf5" />
    </svg>
  );
}

function House({ hotel }: { hotel: boolean }) {
  return hotel ? (
    <svg class="building building-wide" viewBox="0 0 34 20" aria-hidden="true">
      <path d="M2 19V8l5-4h5l5-3 5 3h5l5 4v11z" fill="#e8483f" />
      <path d="M14.5 19v-7h5v7zM6 10h4v4H6zM24 10h4v4h-4z" fill="#fffaf0" />
    </svg>
  ) : (
    <svg class="building" viewBox="0 0 16 18" aria-hidden="true">
      <path d="M1.5 17V8L8 2l6.5 6v9z" fill="#3cb45c" />
      <path d="M6 17v-6h4v6z" fill="#fffaf0" />
    </svg>
  );
}

/** Pieces that stand on each other, with the hotel as the roof. */
function Stack({ level }: { level: number }) {
  const storeys = Array.from({ length: Math.min(level, HOTEL - 1) }, (_, storey) => storey);
  const height = 7 * level + 3;
  return (
    <svg
      class="building building-stack"
      viewBox={`0 ${38 - height} 22 ${height}`}
      style={{ "--units": height }}
      aria-hidden="true"
    >
      {storeys.map((storey) => (
        <g key={storey} transform={`translate(0 ${-7 * storey})`}>
          <rect
            x="2"
            y="30"
            width="18"
            height="7"
            rx="1.5"
            fill={storey % 2 ? "#ffd22e" : "#fffaf0"}
          />
          <path d="M6.5 33.5h2M13.5 33.5h2" stroke-width="2" />
        </g>
      ))}
      {level === HOTEL && <path d="M1 9l3-5h4l3-3 3 3h4l3 5z" fill="#f0304f" />}
    </svg>
  );
}

/** What stands on a street: a row of houses, a hotel, or a stack. Its height is `--building`. */
export function Buildings({
  look,
  level,
  stacked,
}: {
  look: Look;
  level: number;
  stacked: boolean;
}) {
  if (level === 0) return null;
  if (stacked) {
    return (
      <span class="buildings">
        <Stack level={level} />
      </span>
    );
  }
  const hotel = level === HOTEL;
  const pieces = Array.from({ length: hotel ? 1 : level }, (_, piece) => piece);
  const Boutique = hotel ? Mall : Shop;
  return (
    <span class="buildings">
      {pieces.map((piece) =>
        look === "boutique" ? <Boutique key={piece} /> : <House key={piece} hotel={hotel} />,
      )}
    </span>
  );
}
