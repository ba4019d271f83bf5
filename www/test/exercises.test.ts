/** The generators, in Node. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { loadWorker } from "../../dist/pgmkit.node.js";
import { examples } from "../examples/index.js";
import { drawExercise, markExercise, versions } from "../exercises/index.js";
import { keyOf, pgm, pinned } from "./kinds/laws.js";

const firstKinds = ["forward", "backward", "viterbi", "bn-query", "elimination", "gibbs-step"];

/** The example that each kind is pinned on. */
const ownOptions = (kind) => ({
  kind,
  model: examples[versions[0][kind].modelType === "hmm" ? "absorbing" : "fish"].model,
});

test("what is drawn on an author's model is possible, and is as it was released", async () => {
  const prints = {};
  for (const kind of firstKinds) {
    const hash = createHash("sha256");
    for (let seed = 0; seed < 3; seed++) {
      const exercise = await drawExercise(pgm, { ...ownOptions(kind), seed, level: seed + 1 });
      const { model, input } = exercise;
      const log = input.observations
        ? pgm.forward(model, input.observations).logLikelihood
        : pgm.bnQuery(model, { evidence: { ...input.evidence, ...input.current } }).logEvidence;
      assert.ok(log > -Infinity);
      hash.update(JSON.stringify([input, keyOf(exercise, 10)]));
    }
    prints[kind] = hash.digest("hex").slice(0, 16);
  }
  assert.deepEqual(prints, pinned.own);
});

test("a worker draws and marks the same problem", async (t) => {
  const worker = await loadWorker();
  t.after(() => worker.close());
  for (const kind of Object.keys(versions[0])) {
    const options = { kind, level: 2, seed: 20240101123, language: "zh" };
    const exercise = await drawExercise(worker, options);
    assert.deepEqual(exercise, await drawExercise(pgm, options));
    const { score, outOf } = await markExercise(worker, exercise, keyOf(exercise, 6));
    assert.deepEqual([kind, score], [kind, outOf]);
  }
});

test("an author's questions have their books' answers", async () => {
  const answers = async (options) => keyOf(await drawExercise(pgm, options), 3);
  const burglary = {
    model: examples.burglary.model,
    query: "Burglary",
    evidence: { JohnCalls: "yes", MaryCalls: "yes" },
  };
  for (const kind of ["bn-query", "elimination"]) {
    assert.equal((await answers({ kind, ...burglary }))["posterior[Burglary=yes]"], "0.284");
  }
  const { model, chinese } = examples.boxes;
  const boxes = { kind: "forward", model, chinese, observations: ["红", "White", "红"] };
  assert.equal((await answers(boxes)).likelihood, "0.130");
  assert.equal((await drawExercise(pgm, boxes)).varies, false);

  // P(Cloudy = no | Sprinkler = yes, Rain = no) = 0.2 / (0.2 + 0.01) = 0.952.
  const step = { kind: "gibbs-step", model: examples.sprinkler.model, query: "Cloudy", evidence: { Sprinkler: "yes" } };
  for (const [uniform, outcome] of [
    [0.95, "no"],
    [0.96, "yes"],
  ]) {
    const key = await answers({ ...step, current: { Cloudy: "yes", Rain: "no", WetGrass: "yes" }, uniform });
    assert.deepEqual([key["conditional[1][Cloudy=no]"], key["draw[1][Cloudy]"]], ["0.952", outcome]);
  }
});

test("an exercise that cannot be set is refused, with the reason", async () => {
  const [hmm, net] = [examples.umbrella.model, examples.asia.model];
  const flat = Array.from({ length: 20 }, () => Array(20).fill(0.05));
  const cases = [
    [{ kind: "viterby" }, "INVALID_INPUT", /Did you mean "viterbi"/],
    [{ kind: "constructor" }, "INVALID_INPUT", /is not known/],
    [{ version: 2 }, "INVALID_INPUT", /up to 1, not version 2/],
    [{ version: 0 }, "INVALID_INPUT", /version is "0"/],
    [{ level: 4 }, "INVALID_INPUT", /level is "4"/],
    [{ seed: 1.5 }, "INVALID_INPUT", /seed is "1.5"/],
    [{ observations: ["Red"] }, "INVALID_INPUT", /model of your own/],
    [{ model: hmm, query: "Rainy" }, "INVALID_INPUT", /does not use query/],
    [{ model: net }, "INVALID_MODEL", /needs a model of type "hmm"/],
    [{ model: hmm, observations: [] }, "INVALID_INPUT", /no observations/],
    [{ model: hmm, observations: ["Hat"] }, "INVALID_INPUT", /"Hat" is not one of/],
    [{ model: hmm, observations: Array(30).fill("None") }, "TOO_LARGE", /149 cells/],
    [{ model: { type: "hmm", transition: flat, emission: flat } }, "TOO_LARGE", /800 numbers/],
    [{ kind: "bn-query", model: net, query: "dysp", evidence: {} }, "TOO_LARGE", /130 cells/],
    [{ kind: "bn-query", model: net, query: "lungs" }, "INVALID_INPUT", /Did you mean "lung"/],
    [{ kind: "bn-query", model: net, query: "tub", evidence: { tub: "yes" } }, "INVALID_INPUT", /only one state/],
    [
      { kind: "elimination", model: net, evidence: { tub: "yes", either: "no" } },
      "IMPOSSIBLE_EVIDENCE",
      /probability 0/,
    ],
    [{ kind: "elimination", model: { type: "bayes-net", variables: [{ name: "A" }] } }, "INVALID_MODEL", /"A"/],
    [{ kind: "gibbs-step", model: net, query: "tub", evidence: { either: "no" } }, "INVALID_INPUT", /only one state/],
    [{ kind: "gibbs-step", model: net, uniform: 1 }, "INVALID_INPUT", /uniform is "1"/],
  ];
  for (const [options, code, message] of cases) {
    await assert.rejects(drawExercise(pgm, { kind: "viterbi", ...options }), { code, message });
  }
  const backward = await drawExercise(pgm, { kind: "backward", model: hmm });
  await assert.rejects(markExercise(pgm, backward, { "beta[3][Rainy]": "1" }), { code: "INVALID_INPUT" });
});
