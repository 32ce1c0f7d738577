import { useState } from "preact/hooks";
import { useTable } from "../backend";
import { useText } from "../i18n";
import { Button, Confirm, saveFile } from "../ui";

export function useExport(): () => Promise<void> {
  const { ask } = useTable();
  return async () => {
    const { filename, text } = await ask({ type: "export" });
    saveFile(filename, text);
  };
}

/** A rematch takes the place of the finished game, so this offers that game's file first. */
export function RematchDialog({ onClose }: { onClose: () => void }) {
  const { t } = useText();
  const { send } = useTable();
  return (
    <Confirm
      title={t("frame.rematch")}
      confirm={t("frame.rematch")}
      onConfirm={() => send({ type: "rematch" })}
      onClose={onClose}
    >
      <p>{t("frame.rematch.help")}</p>
      <Button icon="download" onPress={useExport()}>
        {t("frame.export")}
      </Button>
    </Confirm>
  );
}

export function RematchButton() {
  const { t } = useText();
  const { you } = useTable();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        variant="primary"
        icon="again"
        off={!you.host && t("frame.rematch_host")}
        onPress={() => setAsking(true)}
      >
        {t("frame.rematch")}
      </Button>
      {asking && <RematchDialog onClose={() => setAsking(false)} />}
    </>
  );
}
