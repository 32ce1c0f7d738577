import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Choice } from "./fields";
import { Icon } from "./Icon";

interface TabsProps<T> {
  label: string;
  tabs: readonly Choice<T>[];
  value: T;
  onChange: (value: T) => void;
  class?: string;
  /** The content of the open tab. */
  children: ComponentChildren;
}

export function Tabs<T>({
  label,
  tabs,
  value,
  onChange,
  class: extra = "",
  children,
}: TabsProps<T>) {
  const id = useId();
  const open = tabs.findIndex((tab) => tab.value === value);

  function moveByKey(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowLeft: open - 1,
      ArrowRight: open + 1,
      Home: 0,
      End: -1,
    };
    const index = ((targets[event.key] ?? Number.NaN) + tabs.length) % tabs.length;
    const tab = tabs[index];
    if (!tab) return;
    event.preventDefault();
    onChange(tab.value);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <div class={`tabs ${extra}`}>
      <div class="tab-list" role="tablist" aria-label={label} onKeyDown={moveByKey}>
        {tabs.map((tab, index) => (
          <button
            key={index}
            id={`${id}-${index}`}
            class="tab"
            type="button"
            role="tab"
            aria-selected={index === open}
            aria-controls={id}
            tabIndex={index === open ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.icon && <Icon name={tab.icon} size={18} />}
            {tab.label}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div id={id} class="tab-panel" role="tabpanel" aria-labelledby={`${id}-${open}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
