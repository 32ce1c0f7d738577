import { useEffect } from "preact/hooks";
import { useSettings } from "../../app/settings";
import { createKeptStore } from "../../app/store";
import { useTable } from "../../backend";
import { useText } from "../../i18n";
import type { Play } from "../context";

const TIMES_SHOWN = 2;
const timesShown = createKeptStore<Record<string, number>>("hints.v1", {});

/** What could be explained now, the most pressing first. */
function topicsOf({ game, actor, choices }: Play): string[] {
  if (!actor || !game.waiting.includes(actor)) return [];
  if (game.phase !== "roll" && game.phase !== "end") {
    return ["order", "buy", "auction", "debt"].filter((phase) => phase === game.phase);
  }
  const allowed = (verb: string) => choices(actor, verb).some(({ refusal }) => !refusal);
  const jailed = game.players.some(({ seat, jailed }) => seat === actor && jailed !== null);
  const topics = {
    claim: allowed("claim"),
    jail: jailed && game.phase === "roll",
    build: allowed("build"),
    trade: game.deeds.filter(({ owner }) => owner === actor).length >= 4,
    roll: game.phase === "roll",
  };
  return Object.entries(topics).flatMap(([topic, applies]) => (applies ? [topic] : []));
}

/** A line that teaches the game. Each is shown twice on a device, or always to a seat with hints. */
export function useHint(play: Play): string | undefined {
  const { t } = useText();
  const { hints } = useSettings();
  const always = useTable().view.seats.some(({ seat, hints }) => seat === play.actor && hints);
  const { decision } = play.match;
  const topic = topicsOf(play).find(
    (each) => always || (hints && (timesShown.get()[each] ?? 0) < TIMES_SHOWN),
  );

  // Counted once the question has passed, so that a hint never vanishes while it is being read.
  useEffect(() => {
    if (!topic) return;
    return () =>
      timesShown.set({ ...timesShown.get(), [topic]: (timesShown.get()[topic] ?? 0) + 1 });
  }, [topic, decision]);
  return topic && t(`play.hint.${topic}`);
}
