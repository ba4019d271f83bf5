import type { HmmModel } from "../../../../wasm/src/types.js";
import { type Dice, fromTenths } from "../../dice.js";
import { type Kind, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { drawSequence, sequenceGivens, trellis, words } from "./family.js";
import { backtrack, pointersVary } from "./viterbi.js";

const sizes = {
  1: { states: 2, symbols: 3, length: 2 },
  2: { states: 2, symbols: 3, length: 4 },
  3: { states: 3, symbols: 3, length: 3 },
};

const task = {
  en: "Find the likeliest sequence of hidden states by the Viterbi algorithm, in natural logarithms.",
  zh: "用对数形式的维特比算法求最可能的状态序列，取自然对数。",
};
const trellisNote = {
  en: "ln δ is the log-probability of the best path to a state, and ψ is the state that this path comes from. Round only a cell's result, or type the sum itself: ln(0.5) + ln(0.9).",
  zh: "ln δ 是到达某个状态的最优路径的对数概率，ψ 是这条路径上的前一个状态。只对每格的最终结果取近似值，也可以直接输入算式，如 ln(0.5) + ln(0.9)。",
};
const zeroNote = {
  en: "A move of probability 0 scores ln 0 = −∞, and never wins.",
  zh: "概率为 0 的转移得分为 ln 0 = −∞，不会被选中。",
};
const backtrackNote = {
  en: "ln P* is the log-probability of the best path, and q* are its states, from the last to the first.",
  zh: "ln P* 是最优路径的对数概率，q* 是路径上的各个状态，从最后一个填到第一个。",
};

/** Three states in a ring: each stays or moves on to the next. */
function drawRing(dice: Dice): number[][] {
  const stays = dice.several([3, 4, 6, 7, 8], 3);
  return stays.map((stay, i) => fromTenths(stays.map((_, j) => [stay, 10 - stay, 0][(j - i + 3) % 3])));
}

export const logViterbi: Kind<HmmModel> = {
  title: { en: "Viterbi in logarithms", zh: "对数形式的维特比算法" },
  idea: {
    en: "Taking logarithms turns each product into a sum, and leaves the largest term the largest. All the scores are negative, so the best is the one nearest to 0. The last time is n.",
    zh: "取对数把乘积变成求和，而最大的一项仍然最大。所有得分都是负数，所以最接近 0 的才是最优的。最后一个时刻记为 n。",
  },
  answers: "numbers",
  invent(dice, level) {
    const drawn = drawSequence(dice, sizes[level]);
    return level < 3 ? drawn : { ...drawn, model: { ...drawn.model, transition: drawRing(dice) } };
  },
  solve: (pgm, { model, input }) => pgm.viterbi(model, input.observations ?? [], { explain: true, form: "log" }),
  suits: (working) => pointersVary(working) && allDifferent(numbersOf(working.steps("delta"))),
  write(working) {
    const { model, say, steps } = working;
    const hasZero = model.transition.flat().includes(0);
    return {
      task: say(task),
      givens: sequenceGivens(working),
      parts: [
        {
          title: say(words.trellis),
          note: hasZero ? say(words.sentences, say(trellisNote), say(zeroNote)) : say(trellisNote),
          layout: "grid",
          groups: trellis(working, "delta", "psi"),
          formulas: [
            "ln δ₁(j) = ln π(j) + ln b(j, o₁)",
            "ln δₜ(j) = maxᵢ [ln δₜ₋₁(i) + ln a(i, j)] + ln b(j, oₜ)",
            "ψₜ(j) = argmaxᵢ [ln δₜ₋₁(i) + ln a(i, j)]",
          ],
        },
        {
          ...list(say(backtrack), [...steps("probability"), ...steps("path")]),
          note: say(backtrackNote),
          formulas: ["ln P* = maxⱼ ln δₙ(j)", "q*ₙ = argmaxⱼ ln δₙ(j)", "q*ₜ = ψₜ₊₁(q*ₜ₊₁)"],
        },
      ],
    };
  },
};
