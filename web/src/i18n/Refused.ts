import type { Message } from "../generated/protocol";

/** A "no" with a reason that the viewer can read in their own language. */
export class Refused extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
  }
}

export function refusal(key: string, figures: Message["figures"] = {}): Refused {
  return new Refused({ key, figures });
}

/** What to tell the viewer about anything that was thrown. */
export function explain(error: unknown): Message {
  if (error instanceof Refused) return error.reason;
  console.error(error);
  return { key: "ui.unexpected", figures: {} };
}
