import type { HiddenMarkovModel, HmmModel } from "../../../../wasm/src/types.js";
import { type Dice, fromTenths } from "../../dice.js";
import { leadingTo } from "../../keep-steps.js";
import { type Given, type Kind, list, type Scenario, type Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allAlike, allDifferent } from "../../pencil.js";
import { drawSequence, drawTransition, noteWithGap, sequenceGivens } from "./family.js";
import { readingStories } from "./stories.js";

const sizes = {
  1: { states: 2, symbols: 2, length: 3 },
  2: { states: 3, symbols: 3, length: 4, missing: 3 },
};
/** None is 1, which is its own square. */
const VARIANCES = [0.25, 0.5, 2, 4];

const task = {
  en: "Find the probability that the hidden states follow this path and produce these observations.",
  zh: "求隐状态沿给定路径变化、并产生这些观测的联合概率。",
};
const readingsTask = {
  en: "Each state gives Gaussian readings. Find the joint density of this path and these readings.",
  zh: "每个状态产生的读数服从高斯分布。求给定路径与这些读数的联合密度。",
};
const thePath = { en: "Path, q", zh: "状态路径 q" };
const gaussians = { en: "Readings", zh: "读数的分布" };
const mean = { en: "Mean, μ", zh: "均值 μ" };
const variance = { en: "Variance, σ²", zh: "方差 σ²" };
const densities = { en: "Find each reading's density", zh: "求各读数的密度" };
const densitiesNote = {
  en: "Use the Gaussian of the path's state at that time. The density of the reading x takes the place of the emission probability b.",
  zh: "用路径在该时刻所处状态的高斯分布。读数 x 的密度代替了观测概率 b。",
};
const multiply = { en: "Multiply along the path", zh: "沿路径连乘" };
const multiplyNote = {
  en: "w is the product so far, so the last w is the answer.",
  zh: "w 是到当前时刻为止的乘积，最后一个 w 就是答案。",
};

interface Question {
  observations: (string | number | null)[];
  path: string[];
}

function drawPath(dice: Dice, states: readonly string[], length: number): string[] {
  return dice.until(
    () => Array.from({ length }, () => dice.pick(states)),
    (path) => !allAlike(path),
  );
}

function withReadings(dice: Dice): Scenario<HiddenMarkovModel, Question> {
  const story = dice.pick(readingStories);
  const names = story.states.map(bothNames);
  const states = names.map(({ en }) => en);
  const low = dice.between(3, 6);
  const means = [low, low + dice.between(2, 3)];
  const model: HiddenMarkovModel = {
    type: "hmm",
    states,
    initial: fromTenths(dice.until(() => dice.tenths(2), allDifferent)),
    transition: drawTransition(dice, 2).map(fromTenths),
    emission: { type: "gaussian", means, covariances: dice.several(VARIANCES, 2) },
  };
  const path = drawPath(dice, states, 3);
  const observations = path.map((state) => means[states.indexOf(state)] + dice.pick([-1, -0.5, 0, 0.5, 1]));
  return { story: story.text, chinese: chineseOf(names), model, input: { observations, path } };
}

function gaussianTable({
  model: { states = [], emission },
  say,
}: Working<HiddenMarkovModel, Question>): Given | undefined {
  if (Array.isArray(emission) || emission.type !== "gaussian") return undefined;
  return {
    type: "table",
    caption: say(gaussians),
    rows: states.map((state) => [state]),
    columns: [say(mean), say(variance)],
    entries: states.map((_, i) => [Number(emission.means[i]), Number(emission.covariances[i])]),
  };
}

export const pathProbability: Kind<HiddenMarkovModel, Question> = {
  title: { en: "The probability of a path", zh: "一条路径的概率" },
  idea: {
    en: "With the path fixed, there is nothing to add up. Each time brings two factors: one for getting to the path's state, and one for that state showing the observation.",
    zh: "路径已经给定，所以不用求和。每个时刻贡献两个因子：一个是到达路径上该状态的概率，另一个是该状态产生当前观测的概率。",
  },
  invent(dice, level) {
    if (level === 3) return withReadings(dice);
    const drawn = drawSequence(dice, sizes[level]);
    const path = drawPath(dice, drawn.model.states ?? [], sizes[level].length);
    return { ...drawn, input: { ...drawn.input, path } };
  },
  async solve(pgm, { model, input: { observations, path } }) {
    const result = await pgm.pathProbability(model as HmmModel, observations, { path, explain: true });
    return leadingTo(result, ({ kind }) => kind === "pathProbability");
  },
  write(working) {
    const { input, say, steps } = working;
    const table = gaussianTable(working);
    const product = {
      ...list(say(multiply), steps("pathSoFar")),
      note: noteWithGap(working, say(multiplyNote)),
      formulas: ["w₁ = π(q₁) × b(q₁, o₁)", "wₜ = wₜ₋₁ × a(qₜ₋₁, qₜ) × b(qₜ, oₜ)"],
    };
    const weights = {
      ...list(say(densities), steps("density")),
      note: say(densitiesNote),
      formulas: ["p(x | q) = exp(−(x − μ)² / (2σ²)) / √(2πσ²)"],
    };
    return {
      task: say(table ? readingsTask : task),
      givens: [...sequenceGivens(working, table), { type: "fact", label: say(thePath), items: input.path }],
      parts: table ? [weights, product] : [product],
    };
  },
};
