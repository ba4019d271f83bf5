import type { Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { type Kind, list } from "../../kind.js";
import { allAlike, allDifferent, numbersOf } from "../../pencil.js";
import { atCandidate, byProposal, type Draws, densityGivens, drawPoints, numbersGiven, settingOf } from "./family.js";
import { monomial, reworked } from "./formulas.js";

interface Question extends Draws {
  /** The function f to average. Default: x itself. */
  expectation?: string;
}

const square = monomial(2);

const words = {
  mean: {
    en: "Use importance sampling on these draws x′ to estimate the mean of x.",
    zh: "用这些样本 x′ 做重要性采样，估计 x 的均值。",
  },
  square: {
    en: "Use importance sampling on these draws x′ to estimate the chance that the next two tosses are both heads. That is the mean of f = x².",
    zh: "用这些样本 x′ 做重要性采样，估计接下来两次都掷出正面的概率，即 f = x² 的均值。",
  },
  tail: {
    en: "Use importance sampling on these draws x′ to estimate P({0}). That is the mean of f, which is 1 if {0} and 0 if not.",
    zh: "用这些样本 x′ 做重要性采样，估计 P({0})，即 f 的均值：当 {0} 时 f 取 1，否则取 0。",
  },
  weigh: { en: "Weigh each draw", zh: "求每个样本的权重" },
  normalise: { en: "Normalise the weights", zh: "把权重归一化" },
  normaliseNote: {
    en: "W is the total of the weights, and s is a draw's share of it.",
    zh: "W 是权重之和，s 是各样本的权重在其中所占的比例。",
  },
  estimate: { en: "Estimate", zh: "求估计值" },
  sizeRule: { en: "effective sample size = 1 / Σ s²", zh: "有效样本量 = 1 / Σ s²" },
  meanRule: { en: "mean({0}) = Σ s × {1}", zh: "均值({0}) = Σ s × {1}" },
} satisfies Messages;

export const importance: Kind<null, Question> = {
  title: { en: "Importance sampling", zh: "重要性采样" },
  idea: {
    en: "Every draw is kept. Its weight is the target over the proposal, which makes up for drawing some places too often and others too seldom. The target is not normalised, so divide the weights by their total before you average.",
    zh: "所有样本都保留。样本的权重是目标密度与提议密度之比，用来弥补有的地方抽得太多、有的地方抽得太少。目标密度没有归一化，所以要先把权重除以它们的总和，再求加权平均。",
  },
  answers: "numbers",
  invent(dice, level) {
    const points = drawPoints(dice, level, level === 3 ? 4 : 3);
    const expectation = level === 2 ? square.text : `x > ${dice.between(2, 4)}`;
    const input = level === 1 ? points : { ...points, expectation };
    return { story: settingOf(points).story, chinese: {}, model: null, input };
  },
  async solve(pgm, { input }) {
    const { target, proposal, density } = settingOf(input);
    const { draws, expectation } = input;
    const options = { proposal, expectation, replay: { draws }, explain: true };
    const trace = (await pgm.importanceSample({ density: target.text }, options)).trace as Trace;
    const workings = {
      targetDensity: atCandidate(trace, target),
      proposalDensity: atCandidate(trace, density),
      drawValue: expectation === square.text ? atCandidate(trace, square) : undefined,
    };
    return { trace: reworked(trace, workings), warnings: [] };
  },
  suits: ({ input, steps }) =>
    allDifferent(numbersOf(steps("drawWeight"))) &&
    !(input.expectation && allAlike(numbersOf(steps("drawValue")))) &&
    !input.draws.some((x) => input.expectation === `x > ${x}`),
  write(working) {
    const { input, say, steps } = working;
    const { expectation } = input;
    const setting = settingOf(input);
    const densities = setting.proposal.type === "uniform" ? ["targetDensity"] : ["targetDensity", "proposalDensity"];
    const estimate = expectation
      ? {
          ...list(say(words.estimate), steps("drawValue"), [...steps("drawEss"), ...steps("drawEstimate")]),
          formulas: [say(words.sizeRule), say(words.meanRule, "f", "f")],
        }
      : { ...list(say(words.estimate), steps("drawMean")), formulas: [say(words.meanRule, "x", "x′")] };
    return {
      task: expectation ? say(expectation === square.text ? words.square : words.tail, expectation) : say(words.mean),
      givens: [numbersGiven(working, { "x′": input.draws }), ...densityGivens(working, setting)],
      parts: [
        { ...byProposal(working, words.weigh, [...densities, "drawWeight"]), formulas: ["w = p(x′) / q(x′)"] },
        {
          ...list(say(words.normalise), [...steps("drawWeightTotal"), ...steps("drawShare")]),
          note: say(words.normaliseNote),
          formulas: ["s = w / W"],
        },
        estimate,
      ],
    };
  },
};
