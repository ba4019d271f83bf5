import assert from "node:assert/strict";
import { test } from "node:test";
import { Pages } from "../src/memory.js";

const pagesOf = (memory) => memory.buffer.byteLength / 2 ** 16;

test("Go is handed each page once and in order, while the memory itself grows seldom", () => {
  const memory = new WebAssembly.Memory({ initial: 16 });
  const pages = new Pages(() => memory);
  const sizes = new Set();
  for (let handedOut = 16; handedOut < 4000; handedOut += 8) {
    assert.equal(pages.take(8), handedOut);
    assert.ok(pagesOf(memory) >= handedOut + 8);
    sizes.add(pagesOf(memory));
  }
  assert.ok(sizes.size < 30, `${sizes.size} growths`);
});

test("a refused growth gives -1, as memory.grow does, and hands out nothing", () => {
  const memory = new WebAssembly.Memory({ initial: 16, maximum: 40 });
  const pages = new Pages(() => memory);
  assert.equal(pages.take(100), -1);
  assert.equal(pages.take(8), 16);
});

test("an expected size is reached in one growth, and is handed out from where Go had got to", () => {
  const memory = new WebAssembly.Memory({ initial: 16, maximum: 1000 });
  const pages = new Pages(() => memory);
  pages.expect(2000 * 2 ** 16);
  assert.equal(pagesOf(memory), 16);
  pages.expect(500 * 2 ** 16);
  assert.equal(pagesOf(memory), 500);
  assert.equal(pages.take(484), 16);
  assert.equal(pagesOf(memory), 500);
});
