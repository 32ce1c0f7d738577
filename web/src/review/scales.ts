/** Round values from 0 to at least `most`, in about `count` whole steps of 1, 2 or 5 × 10ⁿ. */
export function ticks(most: number, count: number): number[] {
  const rough = Math.max(1, most / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from(
    { length: Math.max(1, Math.ceil(most / step)) + 1 },
    (_, index) => index * step,
  );
}

/** Moves labels as little as needed to be `gap` apart and no further down than `bottom`. */
export function spread(places: number[], gap: number, bottom: number): number[] {
  const order = places.map((place, index) => ({ place, index })).sort((a, b) => a.place - b.place);
  let previous = Number.NEGATIVE_INFINITY;
  const spaced = [...places];
  order.forEach(({ place, index }, rank) => {
    const lowest = bottom - (order.length - 1 - rank) * gap;
    previous = Math.min(lowest, Math.max(place, previous + gap));
    spaced[index] = previous;
  });
  return spaced;
}
