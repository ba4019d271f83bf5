import assert from "node:assert/strict";
import { assertNear, calc, pgm, step, tablesOf, total } from "../numbers.js";

const states = ["yes", "no"];
const counts = [
  [6, 2],
  [2, 10],
];
const rows = counts.flatMap((row, r) =>
  row.flatMap((count, l) => Array.from({ length: count }, () => [states[r], states[l]])),
);
const table = { columns: ["R", "L"], rows };

const graph = (ofR: string[], ofL: string[]) => ({
  type: "bayes-net" as const,
  variables: [
    { name: "R", states, parents: ofR },
    { name: "L", states, parents: ofL },
  ],
});

function scores() {
  const [none, forward, back] = [graph([], []), graph([], ["R"]), graph(["L"], [])].map((model) =>
    pgm.scoreStructure(model, table, { explain: true }),
  );
  assertNear(forward.score, back.score);
  assert.ok(forward.score > none.score);
  return {
    cost: step(none, "parameterCost"),
    without: { fit: step(none, "familyFit[L][∅]"), score: none.byVariable.L },
    with: { fit: step(forward, "familyFit[L][R]"), score: forward.byVariable.L },
    gain: calc`${forward.score} - ${none.score}`,
  };
}

function hidden() {
  const symptoms = [..."ABCDEF"];
  const free = (variables: { name: string; parents?: string[] }[]) =>
    pgm.parameterCount({ type: "bayes-net", variables: variables.map((variable) => ({ ...variable, states })) }).free;
  return {
    symptoms: symptoms.length,
    with: free([{ name: "Illness" }, ...symptoms.map((name) => ({ name, parents: ["Illness"] }))]),
    without: free(symptoms.map((name, i) => ({ name, parents: symptoms.slice(0, i) }))),
  };
}

export function numbers() {
  const { R, L } = tablesOf(pgm.fitParameters(graph([], ["R"]), table).model);
  return {
    days: { rows: rows.length, counts, totals: counts.map(total), rain: R[0][0], late: L.map(([late]) => late) },
    hidden: hidden(),
    score: scores(),
    test: pgm.independenceTest(table, { x: "R", y: "L" }),
  };
}
