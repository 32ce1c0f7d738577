import type { ComponentChildren } from "preact";
import { explain, useText } from "../i18n";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { TONE_ICONS, type Tone } from "./Notices";

/** A remark that stays on the page. */
export function Note({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <div class={`note tone-${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={TONE_ICONS[tone]} />
      <div class="grow">{children}</div>
    </div>
  );
}

export function Loading({ label }: { label?: string }) {
  const { t } = useText();
  return (
    <p class="loading" role="status">
      <Icon name="dice" size={28} />
      {label ?? t("ui.loading")}
    </p>
  );
}

/** Says why something could not be loaded, and offers to try again. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const { t, say } = useText();
  return (
    <div class="stack">
      <Note tone="bad">{say(explain(error))}</Note>
      {onRetry && (
        <Button icon="again" onPress={onRetry}>
          {t("ui.retry")}
        </Button>
      )}
    </div>
  );
}
