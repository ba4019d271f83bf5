/** Saved progress, apart from any page. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dice } from "../exercises/dice.js";
import { merge, nameOf } from "../site/progress/entries.js";
import { readProgress, readProgressFile } from "../site/progress/format.js";
import { Store } from "../site/progress/store.js";

const released = readFileSync(new URL("fixtures/progress-v1.json", import.meta.url), "utf8");

class FakeStorage extends Map {
  room = Infinity;
  get length() {
    return this.size;
  }
  key = (i) => [...this.keys()][i];
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, text) {
    if (this.room-- <= 0) throw new DOMException("", "QuotaExceededError");
    this.set(key, text);
  }
}

const problem = { type: "work", kind: "forward", level: 1, seed: 1, generator: 1 };
const typed = (id, value, at) => ({ ...problem, answers: { [id]: { value, at } } });
const answersIn = (store) => Object.values(store.get(nameOf(problem)).answers).map(({ value }) => value);

test("a file of version 1 opens whole, also with a byte-order mark or Windows line ends", async () => {
  for (const text of [released, `\uFEFF${released}`, released.replaceAll("\n", "\r\n")]) {
    assert.deepEqual(await readProgressFile(new Blob([text])), JSON.parse(released).entries);
  }
});

test("a file that cannot be read is refused with its cause", async () => {
  for (const [contents, cause] of [
    ["", /empty/],
    ['{"type":"hmm"}', /not a progress file/],
    [released.slice(0, 300), /cut short/],
    [released.replace('"version": 1', '"version": 2'), /version 2/],
    [released.replace('"level": 2', '"level": 9'), /entries\.1\.level/],
    [released.replace('"score": 7', '"score": 8'), /entries\.0\.best/],
    [Buffer.from(`\uFEFF${released}`, "utf16le"), /UTF-8/],
  ]) {
    await assert.rejects(readProgressFile(new Blob([contents])), cause);
  }
});

test("entries merge to the same result in any order, and any number of times", () => {
  const dice = new Dice("merge");
  const draw = () => ({
    ...typed(dice.pick(["a", "b"]), dice.pick(["1", "2", ["A"]]), dice.between(1, 3)),
    ...dice.pick([
      {},
      { checkedAt: dice.between(1, 3) },
      { best: { score: dice.between(0, 2), outOf: dice.pick([2, 4]) } },
    ]),
  });
  for (let round = 0; round < 300; round++) {
    const entries = [draw(), draw(), draw(), draw()];
    const merged = (some) => JSON.stringify(some.reduce((all, entry) => merge(all, entry)));
    assert.equal(merged(dice.several([...entries, entries[0]], 5)), merged(entries));
  }
});

test("two tabs that write one problem at the same moment both keep their cells", () => {
  const storage = new FakeStorage();
  const [first, second] = [new Store(() => storage), new Store(() => storage)];
  first.add([typed("a", "1", 1)]);
  const [[key, fromFirst]] = storage;
  storage.clear();
  second.add([typed("b", "2", 1)]);
  first.hear({ key, newValue: storage.get(key) });
  second.hear({ key, newValue: fromFirst });
  for (const store of [first, second, new Store(() => storage)]) assert.deepEqual(answersIn(store), ["1", "2"]);
});

test("work that meets full storage is kept, and saved once there is room", () => {
  const storage = Object.assign(new FakeStorage(), { room: 1 });
  const store = new Store(() => storage);
  store.add([typed("a", "1", 1)]);
  store.add([typed("b", "2", 2)]);
  assert.deepEqual([store.trouble, answersIn(store), answersIn(new Store(() => storage))], ["full", ["1", "2"], ["1"]]);
  storage.room = 1;
  store.reload();
  assert.deepEqual([store.trouble, answersIn(new Store(() => storage))], [undefined, ["1", "2"]]);
});

test("a key that is damaged, or from a newer release, is left as it is, and new work goes beside it", () => {
  const key = `pgmkit-progress/${nameOf(problem)}`;
  for (const [cause, text] of Object.entries({ damaged: "{", newer: '{"format":"pgmkit-progress","version":2}' })) {
    const storage = new FakeStorage([[key, text]]);
    new Store(() => storage).add([typed("a", "1", 1), ...readProgress(released)]);
    const reopened = new Store(() => storage);
    assert.deepEqual([...reopened.unread], [[key, { text, cause }]]);
    assert.deepEqual([answersIn(reopened), reopened.entries.length], [["1"], 4]);
  }
});
