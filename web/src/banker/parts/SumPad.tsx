import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../../i18n";
import { parseAmount } from "../../i18n/amounts";
import "./parts.css";

const KEYS = ["1", "2", "3", "4", "5", "erase", "6", "7", "8", "9", "0", "000"];
const MOST_DIGITS = 13;

interface SumPadProps {
  label: string;
  value: number | null;
  onChange: (value: number | null) => void;
  /** Takes the keyboard as soon as it is shown. */
  eager?: boolean;
}

/** A sum with keys of its own, as a phone's keyboard would cover the cards. */
export function SumPad({ label, value, onChange, eager }: SumPadProps) {
  const { t, number, currencySymbol } = useText();
  const [typed, setTyped] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (eager) field.current?.focus({ preventScroll: true });
  }, [eager]);

  function press(key: string) {
    const digits = String(value ?? "");
    setTyped(undefined);
    onChange(
      Number(key === "erase" ? digits.slice(0, -1) : (digits + key).slice(0, MOST_DIGITS)) || null,
    );
  }

  const keepsTyped = typed !== undefined && (parseAmount(typed, currencySymbol) || null) === value;
  return (
    <div class="bank-pad">
      <label class="bank-pad-sum">
        <span class="bank-legend">{label}</span>
        <input
          ref={field}
          class="figure"
          inputMode="none"
          autocomplete="off"
          autofocus={eager}
          maxLength={40}
          placeholder="0"
          value={keepsTyped ? typed : value ? number(value) : ""}
          onBlur={() => setTyped(undefined)}
          onInput={({ currentTarget: input }) => {
            setTyped(input.value);
            onChange(parseAmount(input.value, currencySymbol) || null);
          }}
        />
      </label>
      {KEYS.map((key) => (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          data-key={key}
          aria-label={key === "erase" ? t("banker.erase") : undefined}
          onClick={() => press(key)}
        >
          {key === "erase" ? (
            <svg class="icon" width="24" height="24" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5" />
            </svg>
          ) : (
            key
          )}
        </button>
      ))}
    </div>
  );
}
