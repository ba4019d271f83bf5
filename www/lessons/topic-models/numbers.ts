import assert from "node:assert/strict";
import type { LdaModel } from "../../../wasm/src/types.js";
import { assertNear, calc, pgm, step, total } from "../numbers.js";

/** Each topic has one word of its own. */
const plainTopics = (words: string[], alpha: number): LdaModel => ({
  type: "lda",
  words,
  alpha,
  topicWords: words.map((own) => words.map((word) => Number(word === own))),
});

function priors() {
  const [alphas, words, count] = [[0.1, 1, 10], [..."abcde"], 500];
  const largest = alphas.map((alpha) => {
    const { documentTopics } = pgm.sample(plainTopics(words, alpha), { count, length: 1 });
    return calc`${total(documentTopics.map((mixture) => Math.max(...mixture)))} / ${count}`;
  });
  assert.ok(largest[0] > largest[1] && largest[1] > largest[2]);
  return { alphas, topics: words.length, count, largest };
}

function oneWord() {
  const documents = ["match goal goal", "match goal", "fire match fire"].map((text) => text.split(" "));
  const [alpha, beta, start] = [
    0.5,
    0.1,
    [
      [1, 0, 0],
      [0, 0],
      [1, 1, 1],
    ],
  ];
  const fit = pgm.fitLda(documents, { topics: 2, alpha, beta, start, iterations: 1, explain: true });
  const V = fit.model.topicWords[0].length;
  const weights = [1, 2].map((k) => step(fit, `topicWeight[1][1][${k}]`));
  assertNear(weights[0], calc`(2 + ${alpha}) * (1 + ${beta}) / (4 + ${V} * ${beta})`);
  assertNear(weights[1], calc`${alpha} * (1 + ${beta}) / (3 + ${V} * ${beta})`);
  return { alpha, beta, V, weights, chance: step(fit, "topicChance[1][1][1]") };
}

function similar() {
  const others = [
    [0.9, 0.1],
    [0.1, 0.9],
  ];
  const found = pgm.similarDocuments(plainTopics(["a", "b"], 1), [..."aaaaaaab"], { documentTopics: others });
  assert.deepEqual(found.indexes, [0, 1]);
  return { ...found, others };
}

export const numbers = () => ({ priors: priors(), word: oneWord(), similar: similar() });
