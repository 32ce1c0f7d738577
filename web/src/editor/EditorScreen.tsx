import { WaitingPage } from "../app/Page";

export function EditorScreen() {
  return <WaitingPage />;
}
