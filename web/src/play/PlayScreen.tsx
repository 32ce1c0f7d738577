import { WaitingPage } from "../app/Page";

export function PlayScreen(_: { tv: boolean }) {
  return <WaitingPage />;
}
