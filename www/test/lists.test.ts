import assert from "node:assert/strict";
import { test } from "node:test";
import { joinObservations, splitList, splitObservations, splitPairs } from "../../wasm/src/text/lists.js";

test("lists split on spaces and on Western and Chinese punctuation", () => {
  assert.deepEqual(splitList(" a b,c，d、e;f；g\u3000h\n"), [..."abcdefgh"]);
});

test("a name with a space is quoted, or bare where the model has it", () => {
  assert.deepEqual(splitList('"sea bass" “red cod” sea bass'), ["sea bass", "red cod", "sea", "bass"]);
  assert.deepEqual(splitList("sea bass sea, bass", ["sea", "sea bass"]), ["sea bass", "sea", "bass"]);
});

test("one-character symbols may run together, unless the run is a symbol itself", () => {
  assert.deepEqual(splitObservations("AC?？ AA AX", ["A", "C", "AA"]), ["A", "C", null, null, "AA", "AX"]);
});

test("any names survive being written and read", () => {
  const symbols = ["?", "", 'say "a"', "a, b", "a", "b", "“x”", "[0, 5)", "😀"];
  assert.deepEqual(splitObservations(joinObservations([...symbols, null]), symbols), [...symbols, null]);
});

test("pairs take spaces, a full-width sign, and signs inside a value", () => {
  const pairs = splitPairs("Fish = sea bass；年龄＝>=7.5 wet grass=yes lone", ["wet grass"], () => ["sea bass"]);
  assert.deepEqual(pairs, [
    ["Fish", "sea bass"],
    ["年龄", ">=7.5"],
    ["wet grass", "yes"],
    ["lone", ""],
  ]);
});
