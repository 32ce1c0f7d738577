import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTable } from "../backend";
import { useText } from "../i18n";
import { Button, Icon, type IconName } from "../ui";

const BLIP_MS = 1200;

function Strip({
  icon,
  text,
  children,
}: {
  icon: IconName;
  text: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="table-banner">
      <Icon name={icon} />
      <p class="grow">{text}</p>
      {children}
    </div>
  );
}

/** Whether the line has been down for longer than a blip. */
function useOffline(): boolean {
  const { connected } = useTable();
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    if (connected) return setLasting(false);
    const timer = setTimeout(() => setLasting(true), BLIP_MS);
    return () => clearTimeout(timer);
  }, [connected]);
  return !connected && lasting;
}

function News() {
  const { t } = useText();
  const { view, you, send } = useTable();
  const offline = useOffline();
  const standingIn = view.match?.kind === "game" ? view.match.standing_in : [];
  const seat = you.seats.find((own) => standingIn.includes(own));

  if (offline) return <Strip icon="warning" text={t("net.reconnecting")} />;
  if (view.paused) {
    const resume = () => send({ type: "pause", paused: false });
    const takeHosting = () => send({ type: "hand_hosting", device: you.device });
    return (
      <Strip icon="pause" text={t("frame.paused")}>
        {you.host && <Button onPress={resume}>{t("frame.resume")}</Button>}
        {you.may_take_hosting && <Button onPress={takeHosting}>{t("people.take_hosting")}</Button>}
      </Strip>
    );
  }
  if (!seat) return null;
  return (
    <Strip icon="bot" text={t("frame.standing_in", { seat })}>
      <Button onPress={() => send({ type: "take_over", seat })}>{t("frame.take_over")}</Button>
    </Strip>
  );
}

/** Why the table is not moving as usual: a lost connection, a pause, or a bot in one's seat. */
export function TableBanner() {
  return (
    <div class="table-news" role="status">
      <News />
    </div>
  );
}
