import type { Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { excerpt } from "../../keep-steps.js";
import { fact, type Given, type Kind, type Level, list, type Scenario, type Working } from "../../kind.js";
import { allAlike, numbersOf } from "../../pencil.js";
import { drawTableStory, drawTextStory } from "./family.js";

const words = {
  plain: {
    en: "Estimate the prior, and the probabilities of {0} in each class, by counting.",
    zh: "用计数的方法估计先验概率，以及各类别中“{0}”的条件概率。",
  },
  smoothed: {
    en: "Estimate the prior, and the probabilities of {0} in each class. Add 1 to each count of a value, but do not smooth the prior.",
    zh: "估计先验概率，以及各类别中“{0}”的条件概率。每个取值的计数加 1（拉普拉斯平滑），先验不做平滑。",
  },
  texts: {
    en: "Estimate a multinomial model, in which every occurrence of a word counts. Add 1 to each word's count, but do not smooth the prior.",
    zh: "估计多项式模型，词每出现一次就计一次。每个词的计数加 1（拉普拉斯平滑），先验不做平滑。",
  },
  records: { en: "Training data", zh: "训练数据" },
  text: { en: "Text {0} ({1})", zh: "文本 {0}（{1}）" },
  priors: { en: "Estimate the prior", zh: "估计先验概率" },
  within: { en: "Within the class {0}", zh: "在类别“{0}”中" },
  rawCounts: { en: "Give each n as counted, before adding 1.", zh: "n 只填实际次数，不含所加的 1。" },
} satisfies Messages;

interface Training {
  classes: string[];
  labels: string[];
  /** The values of each row, or the words of each text. */
  cases: string[][];
  /** The features, and then the label. Texts have none. */
  columns?: string[];
  /** What is estimated: the values of the first feature, or the words. */
  values: string[];
  smoothing: number;
}

/** The first class leans to the first value, and the second to the last. */
const leaning = (dice: Dice, values: string[], isFirst: boolean) =>
  dice.pick([...values, values[isFirst ? 0 : values.length - 1]]);

function drawLabels(dice: Dice, classes: string[], first: number, count: number) {
  return dice.several(
    Array.from({ length: count }, (_, n) => classes[Number(n >= first)]),
    count,
  );
}

function inventRows(dice: Dice, level: Level): Scenario<null, Training> {
  const { story, chinese, label, classes, features } = drawTableStory(dice, 2, level + 1);
  const labels = drawLabels(dice, classes, dice.pick([3, 5]), 8);
  const cases = labels.map((name) => features.map(({ values }) => leaning(dice, values, name === classes[0])));
  const columns = [...features.map(({ name }) => name), label];
  const input = { classes, labels, cases, columns, values: features[0].values, smoothing: level - 1 };
  return { story, chinese, model: null, input };
}

function inventTexts(dice: Dice): Scenario<null, Training> {
  const { story, chinese, classes, vocabulary } = drawTextStory(dice, 2, 3);
  const labels = drawLabels(dice, classes, dice.pick([2, 3]), 5);
  const cases = labels.map((name) =>
    Array.from({ length: dice.between(2, 3) }, () => leaning(dice, vocabulary, name === classes[0])),
  );
  return { story, chinese, model: null, input: { classes, labels, cases, values: vocabulary, smoothing: 1 } };
}

function givensOf({ input: { cases, labels, columns }, say }: Working<null, Training>): Given[] {
  if (!columns) return cases.map((text, n) => fact(say(words.text, n + 1, labels[n]), ...text));
  const entries = cases.map((row, n) => [...row, labels[n]]);
  return [{ type: "table", caption: say(words.records), rows: cases.map((_, n) => [String(n + 1)]), columns, entries }];
}

export const naiveBayesFit: Kind<null, Training> = {
  title: { en: "Learning a naive Bayes model", zh: "学习朴素贝叶斯模型" },
  idea: {
    en: "Split the data by class, and count within each part. Divide by that class's own total, not by that of all the data. Where 1 is added to each count, the total grows by the number of values.",
    zh: "先按类别把数据分开，再在每一部分里计数。分母是该类别自己的总数，而不是全部数据的总数。如果每个计数都加 1，分母就要加上取值的个数。",
  },
  answers: "numbers",
  invent: (dice, level) =>
    dice.until(
      () => (level === 3 ? inventTexts(dice) : inventRows(dice, level)),
      ({ input }) => input.values.every((value) => input.cases.flat().includes(value)),
    ),
  async solve(pgm, { input: { classes, labels, cases, columns, values, smoothing } }) {
    const data = columns
      ? { columns: columns.slice(0, 1), rows: cases.map(([first]) => [first]) }
      : { documents: cases };
    const trace = (await pgm.fitNaiveBayes(data, { labels, smoothing, explain: true })).trace as Trace;
    // The engine sorts by name, and names sort differently in each language. This is the story's order.
    const find = (...indexes: string[]) => trace.steps.filter((step) => String(step.indexes) === String(indexes));
    const estimates = classes.flatMap((name) =>
      values.flatMap((value) => find(columns ? `${columns[0]}=${value}` : value, name)),
    );
    return { trace: excerpt(trace, [...classes.flatMap((name) => find(name)), ...estimates]), warnings: [] };
  },
  // No class is even, and a count is 0 just where smoothing is there to mend it.
  suits({ input, steps }) {
    const counts = input.classes.map((name) =>
      numbersOf(steps("featureCount").filter(({ indexes }) => indexes[1] === name)),
    );
    return !counts.some(allAlike) && counts.flat().includes(0) === input.smoothing > 0;
  },
  write(working) {
    const { input, say, steps } = working;
    const { classes, columns, values, smoothing } = input;
    const total = columns ? "n(c)" : "Σᵤ n(u, c)";
    const within = (name: string) => ({
      ...list(
        say(words.within, name),
        ...["featureCount", "featureShare"].map((kind) => steps(kind).filter(({ indexes }) => indexes[1] === name)),
      ),
      ...(smoothing > 0 && { note: say(words.rawCounts) }),
      formulas: [
        smoothing > 0 ? `P(v | c) = (n(v, c) + 1) / (${total} + ${values.length})` : "P(v | c) = n(v, c) / n(c)",
      ],
    });
    return {
      task: columns ? say(smoothing > 0 ? words.smoothed : words.plain, columns[0]) : say(words.texts),
      givens: givensOf(working),
      parts: [
        { ...list(say(words.priors), steps("classCount"), steps("classPrior")), formulas: ["P(c) = n(c) / Σₖ n(k)"] },
        ...classes.map(within),
      ],
    };
  },
};
