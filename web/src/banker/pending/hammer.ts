import type { AuctionView } from "../../generated/protocol";

/** The entry for an auction that was called out loud: the winning bid, and all others pass. */
export function hammerDown(
  bidders: readonly string[],
  winner: string,
  amount: number | null,
  auction?: AuctionView,
): string[] {
  const stands = auction?.high_bidder === winner && auction.high_bid === amount;
  const passes = bidders.filter((seat) => seat !== winner).map((seat) => `${seat} pass`);
  return stands ? passes : [`${winner} bid ${amount}`, ...passes];
}
