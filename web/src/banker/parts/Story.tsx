import type { Message } from "../../generated/protocol";
import { useText } from "../../i18n";
import { storyOf } from "../events";

/** An entry in words. A sentence that is repeated, as in building a group, is counted. */
export function Story({ events }: { events: readonly Message[] }) {
  const { say } = useText();
  const story = storyOf(events);
  const times = new Map<string, number>();
  for (const words of (story.length > 0 ? story : events).map(say)) {
    times.set(words, (times.get(words) ?? 0) + 1);
  }
  return (
    <>{[...times].map(([words, count]) => (count > 1 ? `${words} (${count}×) ` : `${words} `))}</>
  );
}
