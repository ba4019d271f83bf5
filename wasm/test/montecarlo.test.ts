import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadWorker, near, pgm, refuses } from "./support.js";

const bell = { logDensity: "-x^2/2" };
const proposal = { type: "normal", mean: 0, variance: 4 };
const mixture = { type: "gaussian-mixture", weights: [0.3, 0.7], means: [-2, 2], covariances: [1, 0.5] };

test("a function gives the draws of its formula, whichever way it takes its point", () => {
  const run = (target, start, expectation) => pgm.metropolisHastings(target, { start, samples: 300, expectation });
  const line = run({ logDensity: "-(x + 1)^2/2" }, 0, "x > 0");
  assert.deepEqual(
    run(
      (x) => -((x + 1) ** 2) / 2,
      0,
      (x) => x > 0,
    ),
    line,
  );
  assert.deepEqual(run({ logDensity: ([x]) => -((x + 1) ** 2) / 2 }, [0], "x > 0"), line);
  const plane = run({ logDensity: "-x^2 - |y|" }, [0, 1], "xy");
  assert.deepEqual(
    run(
      (x, y) => -x * x - Math.abs(y),
      [0, 1],
      ([x, y]) => x * y,
    ),
    plane,
  );
  assert.equal(plane.samples[0].length, 2);
});

test("a function may call the engine or throw, must return a number, and cannot go to a worker", async () => {
  const nested = (x) => pgm.tabulateDensity((y) => -y * y, { min: x - 1, max: x + 1, points: 1 }).logDensity[0];
  near(
    pgm.importanceSample(nested, { proposal, samples: 50 }).ess,
    pgm.importanceSample((x) => -x * x, { proposal, samples: 50 }).ess,
    1e-9,
  );
  assert.throws(() => pgm.rejectionSample(() => assert.fail("mine"), { proposal }), /mine/);
  refuses(() => pgm.metropolisHastings(() => {}), { path: "target", message: /returns a number, but found nothing/ });
  const worker = await loadWorker();
  await assert.rejects(worker.metropolisHastings(bell, { expectation: Math.abs }), {
    code: "INVALID_INPUT",
    message: /formula/,
  });
  assert.deepEqual(await worker.metropolisHastings(bell, { samples: 9 }), pgm.metropolisHastings(bell, { samples: 9 }));
  worker.close();
});

test("a mixture, its handle, a result that holds it and a posterior are all targets", () => {
  const options = { proposal, samples: 200, flat: true };
  const result = pgm.importanceSample(mixture, options);
  assert.ok(result.weights instanceof Float64Array && result.samples instanceof Float64Array);
  for (const given of [pgm.compile(mixture), { model: mixture }])
    assert.deepEqual(pgm.importanceSample(given, options), result);
  const update = pgm.conjugateUpdate({ type: "beta", alpha: 1, beta: 1 }, { successes: 7, failures: 3 });
  for (const given of [update, update.posterior])
    near(pgm.metropolisHastings(given, { step: 0.3 }).mean[0], 8 / 12, 0.015);
});

test("an error names the argument, and the character of a formula", () => {
  refuses(() => pgm.metropolisHastings({ logDensity: "-x^2 + sine(x)" }), {
    code: "PARSE_ERROR",
    path: "target.logDensity",
    message: /character 8, "sine".*Did you mean "sinh?"/,
  });
  refuses(() => pgm.metropolisHastings(bell, { expectation: "ln(x)" }), {
    path: "options.expectation",
    message: /no finite value at the draw -/,
  });
  refuses(() => pgm.metropolisHastings("-x^2"), { code: "INVALID_MODEL", message: /logDensity/ });
  refuses(() => pgm.metropolisHastings({ ...mixture, covariances: [1, -1] }), { path: "target.covariances[1]" });
  refuses(() => pgm.rejectionSample(bell, { proposal: bell }), { path: "options.proposal.type" });
  refuses(() => pgm.rejectionSample(bell, { proposal, samples: 1e12 }), { code: "TOO_LARGE" });
});

test("every step has words in both languages, and a stored trace can be marked", () => {
  const shared = { explain: true, samples: 12 };
  for (const { trace } of [
    pgm.rejectionSample(mixture, { ...shared, proposal }),
    pgm.importanceSample((x) => Math.log(x), { ...shared, proposal, form: "log", expectation: (x) => x }),
    pgm.metropolisHastings(bell, { ...shared, drift: 0.3, expectation: "x^2" }),
    pgm.metropolisHastings({ logDensity: "-x^2 - y^2" }, shared),
  ]) {
    const stored = JSON.parse(JSON.stringify(trace));
    assert.doesNotMatch(pgm.formatTrace(stored, { language: "zh" }).text, /NaN|undefined|[a-z][A-Z]|yes|candidate/);
    const { verdicts } = pgm.checkWork(
      stored,
      Object.fromEntries(stored.steps.map(({ id, value }) => [id, String(value)])),
    );
    assert.deepEqual([...new Set(Object.values(verdicts).map(({ verdict }) => verdict))], ["right"]);
  }
});

test("a chain's trace of version 1 still opens", () => {
  const stored = JSON.parse(readFileSync("wasm/test/fixtures/metropolis-trace-v1.json", "utf8"));
  assert.match(pgm.formatTrace(stored).text, /α₁ = min\(1, /);
  const { verdicts } = pgm.checkWork(stored, { "keepChance[1]": "0", "keep[1]": "no", "position[1][x]": "0" });
  assert.deepEqual([verdicts["keepChance[1]"].verdict, verdicts["keep[1]"].verdict === "wrong"], ["wrong", false]);
});

test("a replay uses the given numbers alone, and its trace keeps them", () => {
  const replay = { draws: [1, -0.5], uniforms: [0.7, 0.4] };
  const { samples, trace } = pgm.metropolisHastings(bell, { start: 0, step: 2, replay, explain: true });
  assert.deepEqual([samples, trace.input.replay.uniforms], [[0, -1], replay.uniforms]);
  const { verdicts } = pgm.checkWork(JSON.parse(JSON.stringify(trace)), { "keepRatio[2]": "0.607" });
  assert.equal(verdicts["keepRatio[2]"].verdict, "right");
  const draws = [[1, 2]];
  assert.deepEqual(pgm.importanceSample({ logDensity: "-x^2 - y^2" }, { proposal, replay: { draws } }).samples, draws);
});
