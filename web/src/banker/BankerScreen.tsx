import { WaitingPage } from "../app/Page";

export function BankerScreen() {
  return <WaitingPage />;
}
