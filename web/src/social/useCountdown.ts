import { useEffect, useState } from "preact/hooks";
import { useTable } from "../backend";
import type { Countdown } from "../generated/protocol";

/** The whole seconds left on one of the table's clocks, kept up to date. */
export function useCountdown(clock: Countdown | null): number | null {
  const { now } = useTable();
  const [, setTick] = useState(0);
  const ends = clock?.ends ?? null;
  useEffect(() => {
    if (ends === null) return;
    const timer = setInterval(() => setTick(Math.max(0, Math.ceil(ends - now()))), 250);
    return () => clearInterval(timer);
  }, [ends, now]);
  return clock && Math.max(0, Math.ceil(ends === null ? clock.left : ends - now()));
}

/** "4:07", or "1:04:07". */
export function clockFace(seconds: number): string {
  const two = (part: number) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${head}:${two(seconds)}`;
}
