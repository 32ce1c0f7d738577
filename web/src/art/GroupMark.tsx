import "./art.css";

const MARKS = [
  "M6 1.5a4.5 4.5 0 1 0 .1 0z",
  "M6 1l5.5 9.5H.5z",
  "M2 2h8v8H2z",
  "M6 .5 11.5 6 6 11.5.5 6z",
  "M6 11C-4 4 3-2 6 3c3-5 10 1 0 8z",
  "M6 .3l1.7 3.8 4.1.4-3.1 2.8.9 4L6 9.2l-3.6 2.1.9-4L.2 4.5l4.1-.4z",
  "M4.2 1h3.6v3.2H11v3.6H7.8V11H4.2V7.8H1V4.2h3.2z",
  "M7 1a5 5 0 1 0 4 7.5A4.5 4.5 0 0 1 7 1z",
  "M.5 1.5h11L6 11z",
  "M1 1h10L7 6l4 5H1l4-5z",
  "M.5 9a5.5 6.5 0 0 1 11 0z",
  "M7.5 0 2 7h3.5l-1 5L10 5H6.5z",
];

/** A shape for each colour group, for those who cannot tell the colours apart. */
export function GroupMark({ index }: { index: number }) {
  return (
    <svg class="group-mark" viewBox="0 0 12 12" aria-hidden="true">
      <path d={MARKS[index % MARKS.length]} />
    </svg>
  );
}
