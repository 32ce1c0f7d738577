import assert from "node:assert/strict";
import { test } from "node:test";
import { spread, ticks } from "./scales";

test("ticks are round and reach the top value", () => {
  assert.deepEqual(ticks(3700, 4), [0, 1000, 2000, 3000, 4000]);
  assert.deepEqual(ticks(2_558_000, 2), [0, 2_000_000, 4_000_000]);
});

test("an empty chart still has a scale", () => assert.deepEqual(ticks(0, 4), [0, 1]));

test("labels keep their order, their distance and the bottom edge", () => {
  assert.deepEqual(spread([100, 10, 100, 12], 20, 100), [80, 10, 100, 30]);
});
