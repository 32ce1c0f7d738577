import { useTable } from "../backend";
import type { DeviceView } from "../generated/protocol";
import { useText } from "../i18n";

export function useDeviceName(): (device: DeviceView) => string {
  const { t } = useText();
  const { devices } = useTable().view;
  return (device) => device.name || t("people.device", { number: devices.indexOf(device) + 1 });
}
