import type { Message, Update } from "../generated/protocol";
import type { Parts } from "./parts";

/** See magnate/site/worker.py. */
export interface Call {
  name: string;
  table?: string;
  inputs: unknown[];
}

export interface Outcome {
  result?: unknown;
  error?: Message;
  update?: Update | null;
  deadline?: number | null;
}

export type ToWorker = { type: "start"; parts: Parts } | { type: "call"; id: number; call: Call };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "settled" }
  | { type: "failed"; cause: string }
  | { type: "done"; id: number; outcome: string }
  | { type: "crashed"; id: number; cause: string };
