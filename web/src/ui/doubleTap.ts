const DOUBLE_TAP_MS = 400;
const FINGER_PX = 40;

let last = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
let byTouch = false;
addEventListener("pointerdown", (event) => (byTouch = event.pointerType !== "mouse"), true);

/**
 * Whether this click is the second half of a double tap. It is shared by all buttons, because the
 * danger is the button that appears under the finger: "Roll" turning into "Buy".
 */
export function isSecondTap(click: MouseEvent): boolean {
  const near = Math.hypot(click.clientX - last.x, click.clientY - last.y) < FINGER_PX;
  // A mouse counts its own clicks, touch screens do not all, and a key press has a count of 0.
  const repeated = click.detail > 1 || (click.detail === 1 && byTouch && near);
  if (repeated && click.timeStamp - last.time < DOUBLE_TAP_MS) return true;
  last = { time: click.timeStamp, x: click.clientX, y: click.clientY };
  return false;
}
