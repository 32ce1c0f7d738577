import type { BundleView } from "../generated/protocol";
import type { Text } from "../i18n";
import { termsOf } from "./trade/terms";

function describeBundle(text: Text, { deeds, cards, cash }: BundleView): string {
  const things = [
    ...deeds.map(text.square),
    ...cards.map(text.card),
    ...(cash ? [text.money(cash)] : []),
  ];
  return things.length > 0 ? text.list(things) : text.t("trade.nothing");
}

/** A line of the notation as an instruction: "A build 39" is "Build on Juwelier Julia". */
export function describeAction(text: Text, line: string): string {
  const [, verb, first, second] = line.split(" ");
  if (verb === "offer") {
    const { addressee, give, get } = termsOf(line);
    return text.t("action.offer", {
      other: addressee,
      give: describeBundle(text, give),
      get: describeBundle(text, get),
    });
  }
  if (verb === "use" && second)
    return text.t("action.use_for", { card: first, square: Number(second) });
  return text.t(`action.${verb}`, {
    square: Number(first),
    amount: Number(first),
    card: first,
    other: first,
  });
}
