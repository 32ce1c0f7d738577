import { WaitingPage } from "../app/Page";

export function BankerSetup() {
  return <WaitingPage />;
}
