import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { parseAmount } from "../i18n/amounts";
import { Field, type Labelled } from "./fields";

interface AmountInputProps extends Labelled {
  value: number | null;
  /** Gets null while the field is empty or cannot be read. */
  onChange: (value: number | null) => void;
  onEnter?: () => void;
  placeholder?: string;
  autofocus?: boolean;
}

/** A field for money, which reads "1.500", "200 mil" and "€ 50". */
export function AmountInput(props: AmountInputProps) {
  const { value, onChange, onEnter, placeholder, autofocus, ...labelled } = props;
  const { t, number, money, currencySymbol } = useText();
  const [typed, setTyped] = useState("");
  const [editing, setEditing] = useState(false);

  const tidy = value === null ? "" : number(value);
  const keepsTyped = parseAmount(typed, currencySymbol) === value && (editing || value === null);
  const shown = keepsTyped ? typed : tidy;
  const unreadable = value === null && shown.trim() !== "" && !editing;
  const reading = value !== null && /\p{L}/u.test(shown) ? `= ${money(value)}` : undefined;

  return (
    <Field
      {...labelled}
      hint={reading ?? labelled.hint}
      error={unreadable ? t("ui.amount_unreadable") : labelled.error}
    >
      {(control) => (
        <span class="amount">
          <span aria-hidden="true">{currencySymbol}</span>
          <input
            {...control}
            inputMode="decimal"
            autocomplete="off"
            maxLength={40}
            {...{ placeholder, autofocus }}
            value={shown}
            onFocus={(event) => event.currentTarget.select()}
            onBlur={() => setEditing(false)}
            onInput={({ currentTarget: input }) => {
              setEditing(true);
              setTyped(input.value);
              onChange(parseAmount(input.value, currencySymbol));
            }}
            onKeyDown={(event) => event.key === "Enter" && onEnter?.()}
          />
        </span>
      )}
    </Field>
  );
}
