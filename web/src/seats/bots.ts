import type { BotLevel } from "../generated/protocol";

// Short in any language, each with its own first letter.
const BOT_NAMES = ["Pixel", "Turbo", "Gizmo", "Chip", "Robi", "Volt", "Nano", "Zip"];

/** The next bot at a table: a name that is free, and the level of the bot before it. */
export function nextBot(seats: readonly { name: string; bot: BotLevel | null }[]) {
  return {
    name: BOT_NAMES.find((free) => !seats.some(({ name }) => name === free)) ?? "",
    bot: seats.filter(({ bot }) => bot).at(-1)?.bot ?? "normal",
  };
}
