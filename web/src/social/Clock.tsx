import type { Countdown } from "../generated/protocol";
import { Icon } from "../ui";
import { clockFace, useCountdown } from "./useCountdown";
import "./social.css";

interface ClockProps {
  clock: Countdown | null;
  label: string;
  /** It turns red with this many seconds left. */
  lateFrom: number;
}

/** One of the table's clocks, if it is running. */
export function Clock({ clock, label, lateFrom }: ClockProps) {
  const left = useCountdown(clock);
  if (left === null) return null;
  return (
    <span
      class="game-clock figure"
      role="timer"
      aria-label={label}
      data-late={left <= lateFrom || undefined}
    >
      <Icon name="clock" size={16} />
      {clockFace(left)}
    </span>
  );
}
