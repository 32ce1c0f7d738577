import { useState } from "preact/hooks";
import type { OptionOffer } from "../generated/protocol";
import { useText } from "../i18n";
import { AmountInput, Button, Segmented, Stepper, Switch } from "../ui";
import { isOn } from "./options";
import { SquaresPicker } from "./SquaresPicker";

const MOST_COUNT = 600;

interface OptionFieldProps {
  option: OptionOffer;
  value: unknown;
  onChange: (value: unknown) => void;
}

function CountField({ option, value, onChange }: OptionFieldProps) {
  const { t } = useText();
  const step = option.usual >= 20 ? 5 : 1;
  return (
    <Stepper
      label={t(`option.${option.name}`)}
      hideLabel
      value={Number(value)}
      min={step}
      max={MOST_COUNT}
      step={step}
      onChange={onChange}
    />
  );
}

function SquaresField(props: OptionFieldProps) {
  const { option, value, onChange } = props;
  const { t, list, square } = useText();
  const [picking, setPicking] = useState(false);
  const squares: number[] = Array.isArray(value) ? value : [];
  const picked = (chosen: number[]) => {
    setPicking(false);
    if (chosen.length > 0) onChange(chosen);
    else if (squares.length > 0) onChange(option.usual);
  };
  return (
    <div class="row wrap">
      {squares.length > 0 ? (
        <p class="muted">{list(squares.map(square))}</p>
      ) : (
        <CountField {...props} />
      )}
      <Button onPress={() => setPicking(true)}>{t("setup.pick_squares")}</Button>
      {picking && (
        <SquaresPicker title={t(`option.${option.name}`)} squares={squares} onClose={picked} />
      )}
    </div>
  );
}

/** The control for one option, made from its kind alone. */
export function OptionField(props: OptionFieldProps) {
  const { option, value, onChange } = props;
  const { name, kind, choices, usual } = option;
  const { t } = useText();
  const labelled = { label: t(`option.${name}`), hint: t(`option.${name}.help`) };

  if (kind === "choice") {
    const named = choices.map((choice) => ({
      value: choice,
      label: t(`option.${name}.${choice}`),
    }));
    return (
      <Segmented<unknown>
        {...labelled}
        choices={named}
        value={value || choices[0]}
        onChange={onChange}
      />
    );
  }
  // A sum that is being retyped is null: its field stays, and it counts as off.
  const on = isOn(option, value) || value === null;
  const first = kind === "flag" ? true : usual || 1;
  return (
    <div class="option-field">
      <Switch {...labelled} value={on} onChange={(wanted) => onChange(wanted ? first : 0)} />
      {on && kind === "count" && <CountField {...props} />}
      {on && kind === "squares" && <SquaresField {...props} />}
      {on && kind === "money" && (
        <AmountInput
          label={labelled.label}
          hideLabel
          value={value as number | null}
          onChange={(amount) => onChange(amount || null)}
        />
      )}
    </div>
  );
}
