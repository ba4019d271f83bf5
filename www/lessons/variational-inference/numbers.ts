import assert from "node:assert/strict";
import type { MarkovNetModel, MrfQueryResult } from "../../../wasm/src/types.js";
import { calc, pgm, step } from "../numbers.js";

const [lean, tie] = [[1, 3], 4];

/** Variables that like to agree along the edges. The first leans to 1. */
function field(names: string, edges: string[]): MarkovNetModel {
  return {
    type: "markov-net",
    variables: [...names].map((name) => ({ name, states: ["0", "1"] })),
    factors: [{ scope: ["A"], values: lean }, ...edges.map((edge) => ({ scope: [...edge], values: [tie, 1, 1, tie] }))],
  };
}

function coins() {
  const [q, p] = [
    [0.5, 0.5],
    [0.9, 0.1],
  ];
  const result = pgm.divergence(q, p, { explain: true });
  return {
    ...result,
    q,
    p,
    terms: result.trace?.steps.filter(({ kind }) => kind === "klTerm").map(({ value }) => value),
  };
}

function friends() {
  const model = field("AB", ["AB"]);
  const [fit, exact] = [pgm.mrfQuery(model, { method: "mean-field", explain: true }), pgm.mrfQuery(model)];
  const round = (k: number) => ({
    notA: step(fit, `q[${k}][A=0]`),
    A: step(fit, `q[${k}][A=1]`),
    B: step(fit, `q[${k}][B=1]`),
    elbo: step(fit, `elbo[${k}]`),
  });
  const ones = ({ marginals, elbo }: MrfQueryResult) => ({ A: marginals.A[1], B: marginals.B[1], elbo });
  assert.ok(step(fit, "q[0][B=1]") === 0.5 && ones(fit).A > ones(exact).A && ones(fit).B > ones(exact).B);
  return {
    lean,
    tie,
    logs: [0, 1].map((state) => step(fit, `expectedLog[1][B=${state}]`)),
    first: round(1),
    second: round(2),
    last: ones(fit),
    exact: ones(exact),
    logZ: exact.logPartition,
    gap: calc`${exact.logPartition} - ${fit.elbo as number}`,
  };
}

function ring() {
  const model = field("ABCD", ["AB", "BC", "CD", "DA"]);
  const methods = ["auto", "loopy-bp", "mean-field"] as const;
  const [exact, loopy, meanField] = methods.map((method) => pgm.mrfQuery(model, { method }).marginals.A[1]);
  assert.ok(exact < loopy && loopy < meanField);
  return { exact, loopy, field: meanField };
}

export const numbers = () => ({ coins: coins(), friends: friends(), ring: ring() });
