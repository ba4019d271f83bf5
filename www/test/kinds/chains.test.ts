import { answerOf, assertNear, sum } from "./enumerate.js";
import { testKind } from "./laws.js";

const moved = (row, transition) => row.map((_, j) => sum(row.map((p, i) => p * transition[i][j])));

testKind(
  "chain-steps",
  (exercise) => {
    const { states, initial, transition } = exercise.model;
    let row = initial;
    for (let n = 1; n <= exercise.input.steps; n++) {
      row = moved(row, transition);
      for (const [j, state] of states.entries()) assertNear(answerOf(exercise, `distribution[${n}][${state}]`), row[j]);
    }
  },
  { variety: 0.9 },
);

testKind(
  "stationary",
  (exercise) => {
    const { states, transition } = exercise.model;
    const shares = states.map((state) => answerOf(exercise, `stationary[${state}]`));
    assertNear(sum(shares), 1);
    for (const [j, share] of moved(shares, transition).entries()) {
      assertNear(shares[j], share);
      assertNear(answerOf(exercise, `returnTime[${states[j]}]`), 1 / share);
    }
  },
  { variety: 0.9 },
);

testKind("absorption", (exercise) => {
  const { states, transition } = exercise.model;
  const stages = states.slice(0, -2);
  const chances = [...stages.map((state) => answerOf(exercise, `absorbed[${state}][${states.at(-2)}]`)), 1, 0];
  const times = [...stages.map((state) => answerOf(exercise, `absorptionTime[${state}]`)), 0, 0];
  for (const i of stages.keys()) {
    assertNear(chances[i], sum(transition[i].map((p, j) => p * chances[j])));
    assertNear(times[i], 1 + sum(transition[i].map((p, j) => p * times[j])));
  }
});
