import { WaitingPage } from "../app/Page";

export function LobbyScreen(_: { tv: boolean }) {
  return <WaitingPage />;
}
