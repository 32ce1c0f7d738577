import assert from "node:assert/strict";
import { test } from "node:test";
import type { EditionOffer } from "../generated/protocol";
import { carryOver, matchingPreset } from "./options";

function offer(salary: number): EditionOffer {
  const option = (name: string, kind: string, usual = 0, choices: number[] = []) => ({
    name,
    kind,
    usual,
    choices,
  });
  return {
    document: { options: {} },
    options: [
      option("minutes", "count"),
      option("hotel_after", "choice", 0, [4, 3]),
      option("pot_start", "money", salary),
    ],
    presets: [
      { id: "book", options: {} },
      { id: "house", options: { pot_start: salary } },
    ],
  } as unknown as EditionOffer;
}
const [small, large] = [offer(200), offer(200_000)];

test("a time limit, and options that are off, leave a preset what it is", () => {
  assert.equal(matchingPreset(small, { minutes: 30, hotel_after: 4, pot_start: 0 })?.id, "book");
  assert.equal(matchingPreset(small, { hotel_after: 3 }), undefined);
});

test("a preset and the time limit follow to another edition", () => {
  assert.deepEqual(carryOver({ pot_start: 200, minutes: 30 }, small, large), {
    pot_start: 200_000,
    minutes: 30,
  });
});

test("a sum of one's own becomes the other edition's usual one", () => {
  assert.deepEqual(carryOver({ pot_start: 50, hotel_after: 3 }, small, large), {
    pot_start: 200_000,
    hotel_after: 3,
  });
});
