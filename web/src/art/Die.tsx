import "./art.css";

/** Which of the nine places, row by row, hold a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 48 51" aria-hidden="true">
      <rect class="die-edge" x="1" y="5" width="46" height="45" rx="11" />
      <rect class="die-face" x="1" y="1" width="46" height="45" rx="11" />
      {PIPS[face - 1]?.map((place) => (
        <circle
          key={place}
          class="die-pip"
          cx={13 + (place % 3) * 11}
          cy={12.5 + Math.floor(place / 3) * 11}
          r={face === 1 ? 6 : 4.2}
        />
      ))}
    </svg>
  );
}
