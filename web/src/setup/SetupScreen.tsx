import { WaitingPage } from "../app/Page";

export function SetupScreen() {
  return <WaitingPage />;
}
