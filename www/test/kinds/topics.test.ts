import assert from "node:assert/strict";
import { answerOf, assertNear, sum } from "./enumerate.js";
import { testKind } from "./laws.js";

const tokensOf = ({ documents, start }) =>
  documents.flatMap((words, d) => words.map((word, i) => ({ d: d + 1, word, k: start[d][i] + 1 })));
const count = (tokens, wanted) =>
  tokens.filter((token) => Object.entries(wanted).every(([key, value]) => token[key] === value)).length;
const topicsOf = ({ topics }) => Array.from({ length: topics }, (_, k) => k + 1);

/** P(words, topics), as the product of each token's probability given those before it. */
function jointOf(model, tokens) {
  const { topics, alpha, beta } = model;
  const size = new Set(tokens.map(({ word }) => word)).size;
  return tokens.reduce((joint, { d, word, k }, i) => {
    const n = (wanted) => count(tokens.slice(0, i), wanted);
    const topic = (n({ d, k }) + alpha) / (n({ d }) + topics * alpha);
    return (joint * topic * (n({ k, word }) + beta)) / (n({ k }) + size * beta);
  }, 1);
}

function assertTallies({ model, input, givens, level }) {
  const tokens = tokensOf(input);
  const tables = givens.filter(({ type }) => type === "table");
  assert.equal(tables.length, level === 1 ? 2 : 0);
  for (const [i, { rows, entries }] of tables.entries()) {
    const rowOf = ([word], d) => topicsOf(model).map((k) => count(tokens, i === 0 ? { d: d + 1, k } : { word, k }));
    assert.deepEqual(entries, rows.map(rowOf));
  }
}

testKind("lda-estimates", (exercise) => {
  const { model, input } = exercise;
  const { d, k } = input;
  const tokens = tokensOf(input);
  const assertShares = (id, names, weightOf) => {
    for (const name of names)
      assertNear(answerOf(exercise, `${id}[${name}]`), weightOf(name) / sum(names.map(weightOf)));
  };
  assertShares(`documentTopic[${d}]`, topicsOf(model), (k) => count(tokens, { d, k }) + model.alpha);
  assertShares(
    `topicWord[${k}]`,
    [...new Set(input.documents.flat())],
    (word) => count(tokens, { k, word }) + model.beta,
  );
  assertTallies(exercise);
});

testKind("lda-gibbs", (exercise) => {
  const { model, input } = exercise;
  const [first, ...rest] = tokensOf(input);
  const joints = topicsOf(model).map((k) => jointOf(model, [{ ...first, k }, ...rest]));
  const chances = joints.map((joint) => joint / sum(joints));
  for (const [k, chance] of chances.entries()) assertNear(answerOf(exercise, `topicChance[1][1][${k + 1}]`), chance);
  const leads = chances.map((_, k) => sum(chances.slice(0, k + 1)) - input.uniform);
  assert.ok(leads.every((lead) => Math.abs(lead) > 0.02));
  assert.equal(answerOf(exercise, "wordTopic[1][1]"), String(leads.findIndex((lead) => lead > 0) + 1));
  assertTallies(exercise);
});
