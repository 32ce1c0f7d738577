import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { explain, useText } from "../i18n";
import { isSecondTap } from "./doubleTap";
import { Icon, type IconName } from "./Icon";
import { toast } from "./Notices";

interface Appearance {
  variant?: "primary" | "plain" | "quiet" | "danger";
  size?: "normal" | "large";
  /** Fills the width of its parent. */
  wide?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

type Native = Omit<
  ButtonHTMLAttributes<HTMLButtonElement>,
  keyof Appearance | "onClick" | "disabled"
>;

export interface ButtonProps extends Appearance, Native {
  /** The button is busy until a returned promise settles; a rejection is shown as a toast. */
  onPress?: () => unknown;
  /** Why it cannot be used now. It stays focusable, and says this when pressed. */
  off?: string | null | undefined | false;
  /** Also prints the reason it is off under the label. */
  showWhy?: boolean;
  /** Lets quick repeated taps through, as for a stepper. */
  repeatable?: boolean;
}

function classes({ variant = "plain", size, wide, children, class: extra }: Appearance): string {
  const names = ["button", `button-${variant}`, extra];
  if (size === "large") names.push("button-large");
  if (wide) names.push("button-wide");
  if (!children) names.push("button-icon");
  return names.filter(Boolean).join(" ");
}

export function Button(props: ButtonProps) {
  const {
    variant,
    size,
    wide,
    icon,
    label,
    children,
    onPress,
    off,
    showWhy,
    repeatable,
    ...native
  } = props;
  // The texts may have changed by the time that the work fails.
  const { say } = useText();
  const latestSay = useRef(say);
  latestSay.current = say;
  const [busy, setBusy] = useState(false);
  const whyId = useId();

  async function press(click: MouseEvent) {
    if (off || busy || (!repeatable && isSecondTap(click))) {
      click.preventDefault();
      if (off) toast(off);
      return;
    }
    try {
      const work = onPress?.();
      if (!(work instanceof Promise)) return;
      setBusy(true);
      await work;
    } catch (error) {
      toast(latestSay.current(explain(error)), "bad");
    } finally {
      setBusy(false);
    }
  }

  return (
    <button
      type="button"
      aria-label={label}
      title={off || label}
      {...native}
      class={classes(props)}
      aria-disabled={off || busy ? true : undefined}
      aria-describedby={off ? whyId : undefined}
      data-busy={busy || undefined}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {(children || off) && (
        <span class="button-text" hidden={!children}>
          {children}
          {off && (
            <span id={whyId} class="button-why" hidden={!showWhy} aria-hidden="true">
              {off}
            </span>
          )}
        </span>
      )}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton(props: Appearance & { href: string; newTab?: boolean }) {
  const { href, newTab, icon, label, children } = props;
  return (
    <a
      class={classes(props)}
      href={href}
      target={newTab ? "_blank" : undefined}
      aria-label={label}
      title={label}
    >
      {icon && <Icon name={icon} />}
      {children && <span class="button-text">{children}</span>}
    </a>
  );
}
