import { useState } from "preact/hooks";
import type { BoxFigures, Correction, EditionDocument } from "../../generated/protocol";
import { useText } from "../../i18n";
import type { Options } from "../../setup/options";
import { AmountInput, Button, Dialog, Switch } from "../../ui";

export interface Box {
  edition: EditionDocument;
  options: Options;
}

export interface CorrectingProps extends Box {
  /** The players have been given their starting cash. */
  started?: boolean;
  onCorrect: (correction: Correction, adjustBalances?: boolean) => Promise<unknown>;
  onClose: () => void;
}

/** The two sums that hold in this game. */
export function figuresOf({ edition: { settings }, options }: Box): Required<BoxFigures> {
  return {
    starting_cash: Number(options.starting_cash || settings.starting_cash),
    salary: Number(options.salary || settings.salary),
  };
}

export function BoxSummary(box: Box) {
  const { t } = useText();
  const { starting_cash: cash, salary } = figuresOf(box);
  return <p class="muted">{t("banker.setup.box", { cash, salary })}</p>;
}

export function FiguresForm({ started, onCorrect, onClose, ...box }: CorrectingProps) {
  const { t, word } = useText();
  const present = figuresOf(box);
  const [cash, setCash] = useState<number | null>(present.starting_cash);
  const [salary, setSalary] = useState<number | null>(present.salary);
  const [adjust, setAdjust] = useState(true);
  const figures = {
    ...(cash !== present.starting_cash && { starting_cash: cash ?? 0 }),
    ...(salary !== present.salary && { salary: salary ?? 0 }),
  };
  async function save() {
    if (Object.keys(figures).length > 0) await onCorrect({ figures }, adjust);
    onClose();
  }
  const footer = (
    <Button
      variant="primary"
      off={(cash === null || salary === null) && t("banker.box.fill_in")}
      showWhy
      onPress={save}
    >
      {t("ui.save")}
    </Button>
  );
  return (
    <Dialog title={t("banker.box")} onClose={onClose} footer={footer}>
      <AmountInput label={t("option.starting_cash")} value={cash} onChange={setCash} />
      {started && "starting_cash" in figures && (
        <Switch label={t("banker.box.adjust")} value={adjust} onChange={setAdjust} />
      )}
      <AmountInput label={word("Salary")} value={salary} onChange={setSalary} />
    </Dialog>
  );
}
