import { useState } from "preact/hooks";
import { useTable } from "../backend";
import { TextScope, useText } from "../i18n";
import { ChosenOptions } from "../setup/ChosenOptions";
import { EditionPicker } from "../setup/EditionPicker";
import { GameLength } from "../setup/GameLength";
import { sourceOf } from "../setup/offers";
import { settled } from "../setup/options";
import { RulesEditor, TimeLimit } from "../setup/RulesEditor";
import { useRules } from "../setup/useRules";
import { TableSettings } from "../social/TableSettings";
import { Button, Dialog, Failure, Loading } from "../ui";

function RulesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useText();
  const { view, edition: inForce, send } = useTable();
  const [edition, setEdition] = useState(inForce);
  // What the table does not list is off, even where its edition would have it on.
  const off = Object.fromEntries(Object.keys(inForce.options).map((name) => [name, 0]));
  const { extra_cash: _, ...chosen } = view.options;
  const { offer, options, setOptions, error, reload } = useRules(edition, { ...off, ...chosen });

  async function save() {
    if (!offer) return;
    await send({ type: "configure", edition: sourceOf(offer), options: settled(options) });
    onClose();
  }

  const footer = (
    <Button variant="primary" off={!offer && t("ui.loading")} onPress={save}>
      {t("ui.save")}
    </Button>
  );
  return (
    <Dialog title={t("setup.rules")} onClose={onClose} footer={footer}>
      <TextScope edition={edition}>
        <EditionPicker value={edition} onChange={setEdition} />
        <TimeLimit options={options} onChange={setOptions} />
        {offer && <RulesEditor offer={offer} options={options} onChange={setOptions} />}
        {offer && <GameLength offer={offer} options={options} players={view.seats.length} />}
        {!offer && (error ? <Failure error={error} onRetry={reload} /> : <Loading />)}
      </TextScope>
    </Dialog>
  );
}

export function LobbyRules({ editable }: { editable: boolean }) {
  const { t } = useText();
  const { view } = useTable();
  const [open, setOpen] = useState<"rules" | "pace" | null>(null);
  const close = () => setOpen(null);
  return (
    <section class="panel stack">
      <h2>{t("setup.rules")}</h2>
      <ChosenOptions options={view.options} />
      {editable && view.kind === "game" && (
        <div class="row wrap lobby-buttons">
          <Button icon="edit" onPress={() => setOpen("rules")}>
            {t("lobby.change_rules")}
          </Button>
          <Button icon="clock" onPress={() => setOpen("pace")}>
            {t("pace.title")}
          </Button>
        </div>
      )}
      {open === "rules" && <RulesDialog onClose={close} />}
      {open === "pace" && (
        <Dialog title={t("pace.title")} onClose={close}>
          <TableSettings />
        </Dialog>
      )}
    </section>
  );
}
