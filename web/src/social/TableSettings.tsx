import { useBackend, useTable } from "../backend";
import type { SettingsChange } from "../generated/protocol";
import { useText } from "../i18n";
import { Note, Segmented, Select, Switch } from "../ui";

const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
const CLOCKS = {
  turn_seconds: [0, 15, 30, 60, 120, 300],
  auction_seconds: [0, 10, 20, 30, 60],
  stand_in_seconds: [0, 30, 60, 180, 600],
};

/** The pace, clocks, coach and lock. Everybody sees them, and the host changes them. */
export function TableSettings() {
  const { t } = useText();
  const { network } = useBackend();
  const { view, you, attempt } = useTable();
  const { settings } = view;
  const change = (changed: SettingsChange) => attempt({ type: "configure", settings: changed });
  const duration = (seconds: number) => {
    if (!seconds) return t("ui.off");
    return seconds % 60
      ? t("ui.seconds", { count: seconds })
      : t("ui.minutes", { count: seconds / 60 });
  };
  const clock = (name: keyof typeof CLOCKS) => (
    <Select
      label={t(`pace.${name}`)}
      hint={t(`pace.${name}.help`)}
      value={settings[name]}
      choices={[...new Set([...CLOCKS[name], settings[name]])].map((value) => ({
        value,
        label: duration(value),
      }))}
      onChange={(seconds) => change({ [name]: seconds })}
    />
  );

  return (
    <fieldset class="stack table-settings" disabled={!you.host}>
      {!you.host && <Note>{t("pace.host_only")}</Note>}
      {view.kind === "game" && (
        <>
          <Segmented
            label={t("pace.speed")}
            value={settings.speed}
            choices={SPEEDS.map((value) => ({ value, label: t(`pace.speed.${value}`) }))}
            onChange={(speed) => change({ speed })}
          />
          {clock("turn_seconds")}
          {clock("auction_seconds")}
          {network && clock("stand_in_seconds")}
          <Switch
            label={t("pace.coach")}
            hint={t("pace.coach.help")}
            value={settings.coach}
            onChange={(coach) => change({ coach })}
          />
        </>
      )}
      {network && (
        <Switch
          label={t("pace.locked")}
          hint={t("pace.locked.help")}
          value={settings.locked}
          onChange={(locked) => change({ locked })}
        />
      )}
    </fieldset>
  );
}
