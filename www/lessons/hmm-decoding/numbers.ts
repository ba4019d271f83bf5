import assert from "node:assert/strict";
import type { HmmModel } from "../../../wasm/src/types.js";
import { boxes, casino } from "../../examples/sequences.js";
import { calc, pgm, step, trellis } from "../numbers.js";

const boxNumber = (name: unknown) => Number(String(name).slice("Box".length));

function impossibleStates() {
  const model: HmmModel = {
    type: "hmm",
    states: ["A", "B", "C"],
    initial: [0.4, 0.35, 0.25],
    transition: [
      [1, 0, 0],
      [0, 1, 0],
      [0, 1, 0],
    ],
    emission: [[1], [1], [1]],
  };
  const chance = (path: readonly string[]) => pgm.pathProbability(model, [0, 0], { path }).probability;
  const { path, probabilities } = pgm.smooth(model, [0, 0]);
  assert.deepEqual([path, chance(path)], [["A", "B"], 0]);
  return {
    paths: ["AA", "BB", "CB"].map((names) => chance([...names])),
    first: probabilities[0][0],
    second: probabilities[1][1],
  };
}

export function numbers() {
  const model = boxes.model as HmmModel;
  const [states, balls] = [
    ["Box1", "Box2", "Box3"],
    ["Red", "White", "Red"],
  ];
  const result = pgm.viterbi(model, balls, { explain: true });
  const delta = trellis(result, "delta", 3, states);
  const pointer = (t: number, state: string) =>
    result.trace?.steps.find(({ id }) => id === `psi[${t}][${state}]`)?.value;
  const [path, likeliest] = [result, pgm.smooth(model, balls)].map(({ path }) => path.map(boxNumber));
  const greedy = delta.map((column) => 1 + column.indexOf(Math.max(...column)));
  assert.ok(greedy[1] === 2 && path[1] !== 2 && String(likeliest) !== String(path));
  const [best, { likelihood }] = [step(result, "probability"), pgm.forward(model, balls)];
  const rolls = "3 1 5 2 6 6 6 3 6 1 4 2";
  const [dice, faces] = [casino.model as HmmModel, rolls.split(" ")];
  assert.notDeepEqual(pgm.viterbi(dice, faces).path, pgm.smooth(dice, faces).path);
  return {
    pi: model.initial,
    a: model.transition,
    b: model.emission,
    delta,
    ways: delta[0].map((from, i) => calc`${from} * ${model.transition[i][0]}`),
    psi: [2, 3].map((t) => states.map((state) => boxNumber(pointer(t, state)))),
    path,
    best,
    logBest: result.logProbability,
    likelihood,
    share: calc`${best} / ${likelihood}`,
    likeliest,
    greedy,
    clash: impossibleStates(),
    rolls,
  };
}
