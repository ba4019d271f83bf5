import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { days, load, pgm, refuses, sprinkler, umbrella } from "./support.js";

const bytes = readFileSync(new URL("../../dist/pgmkit.wasm", import.meta.url));
const long = new Int32Array(1e6);
const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" }).trim();

test("require gives the same package, which leaves no global behind and lets Node exit", async () => {
  const required = await createRequire(import.meta.url)("../..").load();
  assert.deepEqual(required.viterbi(umbrella, days), pgm.viterbi(umbrella, days));
  const script = `const before = new Set(Object.keys(globalThis));
    require("pgmkit").load().then(() => console.log(Object.keys(globalThis).filter((key) => !before.has(key))))`;
  assert.equal(node("-e", script), "[]");
});

test("the module can be given as bytes or compiled", async () => {
  for (const module of [bytes, new WebAssembly.Module(bytes)]) {
    assert.deepEqual((await load({ module })).forward(umbrella, days), pgm.forward(umbrella, days));
  }
  await assert.rejects(load({ module: "no-such-file.wasm" }), { name: "PgmError", path: "options.module" });
});

test("the module holds SIMD instructions, and loading without them says so", async (t) => {
  const F64X2_MUL = Buffer.from([0xfd, 0xf2, 0x01]);
  assert.ok(bytes.includes(F64X2_MUL));
  t.mock.method(WebAssembly, "validate", () => false);
  await assert.rejects(load(), { name: "PgmError", message: /needs WebAssembly with SIMD/ });
});

test("a handle is a snapshot, works with any loaded engine, and ends when it is disposed", async () => {
  const model = { ...structuredClone(umbrella), initial: Float64Array.of(0.5, 0.5) };
  const handle = pgm.compile(model);
  model.initial.set([1, 0]);
  model.transition[0].reverse();
  for (const engine of [pgm, await load({ module: bytes })]) {
    assert.deepEqual(engine.forward(handle, days), pgm.forward(umbrella, days));
  }
  assert.equal(pgm.compile(handle), handle);
  refuses(() => pgm.bnQuery(handle), { code: "INVALID_MODEL", message: /"hmm".*"bayes-net"/ });
  handle[Symbol.dispose]();
  handle.dispose();
  refuses(() => pgm.forward(handle, days), { code: "INVALID_MODEL", message: /disposed/ });
});

test("a query leaves nothing behind on a handle", () => {
  const handle = pgm.compile(sprinkler);
  const before = pgm.bnQuery(handle);
  pgm.bnQuery(handle, { evidence: { Rain: "yes" }, likelihood: { Cloudy: [1, 9] } });
  assert.deepEqual(pgm.bnQuery(handle), before);
});

test("a long call reports progress, and can be stopped from there", () => {
  const stop = new AbortController();
  const seen = [];
  const onProgress = (fraction) => seen.push(fraction) === 3 && stop.abort();
  assert.throws(() => pgm.forward(umbrella, long, { onProgress, signal: stop.signal }), { code: "ABORTED" });
  assert.ok(seen.length === 3 && seen[0] > 0 && seen[0] < seen[1] && seen[2] < 1, String(seen));
});

test("a listener may throw, or make calls of its own", () => {
  const want = pgm.forward(umbrella, long);
  assert.throws(() => pgm.forward(umbrella, long, { onProgress: () => JSON.parse("!") }), SyntaxError);
  assert.deepEqual(pgm.forward(umbrella, long, { onProgress: () => pgm.bnQuery(sprinkler) }), want);
});

test("an instance that dies is replaced, and its handles still work", () => {
  // With its memory capped at 128 MiB, the module cannot hold what the default limit allows.
  const script = `import { load } from "pgmkit";
    const pgm = await load();
    const handle = pgm.compile(${JSON.stringify(umbrella)});
    try { pgm.smooth(handle, new Uint8Array(1e7), { flat: true }); } catch (error) { console.log(error.code, error.key); }
    console.log(pgm.viterbi(handle, [0, 0, 1]).path.join());`;
  assert.equal(
    node("--wasm-max-mem-pages=2048", "--input-type=module", "-e", script),
    "TOO_LARGE out-of-memory\nRainy,Rainy,Sunny",
  );
});

test("a trap in the engine is an INTERNAL error, and the next call works", async (t) => {
  const { instantiate } = WebAssembly;
  // With no request to read, the engine panics.
  t.mock.method(WebAssembly, "instantiate", async (...args) => {
    const instance = await instantiate(...args);
    return Object.create(instance, { exports: { value: { ...instance.exports, reserve: () => 0 } } });
  });
  const broken = await load({ module: bytes });
  assert.throws(() => broken.viterbi(umbrella, days), { code: "INTERNAL", message: /unreachable/ });
  assert.deepEqual(broken.viterbi(umbrella, days).path, ["Rainy", "Rainy", "Sunny"]);
});
