import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GamePosition } from "../board";
import type { BankerHand, BankerMatchView, Choice, GameView } from "../generated/protocol";
import type { Terms } from "../play/trade/terms";

export type Sheet =
  | { type: "salary" | "card" | "transfer" | "guide" | "holdings" | "clock" | "finish" | "raise" }
  | { type: "dues" | "box"; square?: number }
  | { type: "deed"; square: number }
  | { type: "trade"; terms?: Terms }
  | { type: "account"; seat: string }
  | { type: "leave"; seat: string; verb: "bankrupt" | "resign" }
  | { type: "statement" }
  | { type: "undo"; count: number };

/** The bank as this device sees it. */
export interface Bank {
  position: GamePosition;
  game: GameView;
  match: BankerMatchView;
  hand: BankerHand;
  isBanker: boolean;
  /** The seats that are still in the game. */
  playing: string[];
  /** Those of them whose cards this device may use: its own, or all for the banker. */
  handled: string[];
  choices(seat: string, verb: string): Choice[];
  /** Makes an entry, or asks whoever has to confirm it. */
  enter(actions: string[]): Promise<unknown>;
  open(sheet: Sheet): void;
  close(): void;
}

export const BankContext = createContext<Bank | null>(null);

export function useBank(): Bank {
  const bank = useContext(BankContext);
  if (!bank) throw new Error("useBank is used outside the banker's screen");
  return bank;
}
