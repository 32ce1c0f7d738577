import { WaitingPage } from "../app/Page";

export function ReviewScreen() {
  return <WaitingPage />;
}
