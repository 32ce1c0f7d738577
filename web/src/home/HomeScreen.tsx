import { WaitingPage } from "../app/Page";

export function HomeScreen() {
  return <WaitingPage />;
}
