import type { TraceStep } from "../../../../wasm/src/types.js";
import { keepSteps } from "../../keep-steps.js";
import { type AnyEngine, type Kind, list } from "../../kind.js";
import { allDifferent, numbersOf, settled } from "../../pencil.js";
import { type Corpus, corpusGivens, inventCorpus, type Priors, sweepTrace } from "./family.js";

/** How far the random number stays from where the outcome would change. */
const CLEARANCE = 0.025;

const task = {
  en: "The number after each word is its current topic. Draw a new topic for the first word of document 1, “{0}”, by collapsed Gibbs sampling.",
  zh: "每个词后面的数字是它当前所属的话题。用折叠吉布斯采样，为文档 1 的第一个词“{0}”重新抽取话题。",
};
const random = { en: "Random number", zh: "随机数" };
const weigh = { en: "Weigh each topic", zh: "求各话题的权重" };
const weighNote = {
  en: "Leave this word out of the counts. Multiply the topic's count in this document, plus α, by its smoothed probability of the word. Do not divide by the document's length.",
  zh: "计数时不算这个词本身。把该话题在本文档中的词数加上 α，再乘以该话题中这个词平滑后的概率。不必除以文档长度。",
};
const weighRule = {
  en: "weight(k) = (n(d, k) + α) × (n(k, w) + β) / (n(k) + V × β)",
  zh: "权重(k) = (n(d, k) + α) × (n(k, w) + β) / (n(k) + V × β)",
};
const normalise = { en: "Normalise", zh: "归一化" };
const draw = { en: "Draw", zh: "抽取新的话题" };
const drawNote = {
  en: "Add up the probabilities from topic 1, and take the first topic at which the sum passes u.",
  zh: "从话题 1 起累加各话题的概率，取累加值首次超过 u 的那个话题。",
};

interface Draw extends Corpus {
  uniform: number;
}

/** The topic that a random number draws, from 1. */
async function outcomeOf(pgm: AnyEngine, steps: readonly TraceStep[], uniform: number): Promise<string> {
  const chances = steps.filter(({ kind }) => kind === "topicChance").map(({ value }) => value);
  for (let k = 1; k < chances.length; k++) {
    const { value } = await pgm.parseNumber(chances.slice(0, k).join(" + "));
    if (settled(value) > settled(uniform)) return String(k);
  }
  return String(chances.length);
}

export const ldaGibbs: Kind<Priors, Draw> = {
  title: { en: "A step of Gibbs sampling for LDA", zh: "LDA 吉布斯采样的一步" },
  idea: {
    en: "First take the word out of its topic, which lowers three counts by 1: that topic's words in this document, its count of this word, and its total. A topic then weighs more the more this document uses it, and the more it uses this word.",
    zh: "先把这个词从它的话题中去掉，于是三个计数各减 1：该话题在本文档中的词数、该话题中这个词的次数，以及该话题的总词数。此后，本文档越常用某个话题，该话题越常用这个词，它的权重就越大。",
  },
  answers: "numbers",
  invent(dice, level) {
    // The word occurs again, so that the topics differ in their counts of it.
    const { input, ...scenario } = dice.until(
      () => inventCorpus(dice, level),
      ({ input: { documents } }) => documents.flat().filter((word) => word === documents[0][0]).length > 2,
    );
    return { ...scenario, input: { ...input, uniform: dice.between(5, 95) / 100 } };
  },
  /** The first draw of a sweep, with the exercise's own random number in place of the engine's. */
  async solve(pgm, problem) {
    const { uniform } = problem.input;
    const whole = await sweepTrace(pgm, problem, 1);
    const first = whole.steps.slice(0, whole.sections[1].first);
    const trace = keepSteps(whole, (step) => first.includes(step));
    const drawn = trace.steps[first.length - 1];
    drawn.value = await outcomeOf(pgm, first, uniform);
    for (const number of drawn.expression.args?.slice(0, 1) ?? []) number.value = uniform;
    return { trace, warnings: [] };
  },
  async suits({ input: { uniform }, trace, steps }, pgm) {
    const [below, above] = [uniform - CLEARANCE, uniform + CLEARANCE].map((u) => outcomeOf(pgm, trace.steps, u));
    return (
      (await below) === (await above) && allDifferent(numbersOf([...steps("topicWeight"), ...steps("topicChance")]))
    );
  },
  write(working) {
    const { input, say, steps } = working;
    return {
      task: say(task, input.documents[0][0]),
      givens: [...corpusGivens(working), { type: "fact", label: say(random), items: [`u = ${input.uniform}`] }],
      parts: [
        { ...list(say(weigh), steps("topicWeight")), note: say(weighNote), formulas: [say(weighRule)] },
        list(say(normalise), [...steps("topicTotal"), ...steps("topicChance")]),
        { ...list(say(draw), steps("wordTopic")), note: say(drawNote) },
      ],
    };
  },
};
