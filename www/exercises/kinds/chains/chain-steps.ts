import type { Messages } from "../../../messages/words.js";
import { fromTenths } from "../../dice.js";
import { fact, type Kind } from "../../kind.js";
import { drawTransition } from "../sequences/family.js";
import { type Chain, drawPair, told, transitionTable } from "./family.js";

const words = {
  task: { en: "Find the distribution after each of the next {0} steps.", zh: "求此后 {0} 步中每一步的状态分布。" },
  start: { en: "The start, p₀", zh: "初始分布 p₀" },
  part: { en: "Carry the distribution forward", zh: "逐步递推分布" },
  step: { en: "Step {0}", zh: "第 {0} 步" },
} satisfies Messages;

export const chainSteps: Kind<Chain, { steps: number }> = {
  title: { en: "The distribution after some steps", zh: "若干步之后的分布" },
  idea: {
    en: "To be in a state at the next step, the chain must be somewhere now, and then move there. So go down that state's column of the matrix, weight each entry by the present probability of its row, and add.",
    zh: "下一步要处于某个状态，链必须此刻处于某处，再从那里转移过去。所以取矩阵中该状态所在的一列，把每个元素乘以其所在行的当前概率，再相加。",
  },
  invent(dice, level) {
    const transition = level === 1 ? drawPair(dice) : drawTransition(dice, 3).map(fromTenths);
    const start = dice.between(0, transition.length - 1);
    const initial = level === 3 ? fromTenths(dice.tenths(3)) : transition.map((_, i) => Number(i === start));
    return { ...told(dice, { initial, transition }), input: { steps: level === 2 ? 2 : 3 } };
  },
  solve: (pgm, { model, input: { steps } }) => pgm.distributionAfter(model, { steps, explain: true }),
  write(working) {
    const { model, input, say, steps } = working;
    const groups = Array.from({ length: input.steps }, (_, n) => ({
      heading: say(words.step, n + 1),
      slots: steps("distribution", n + 1).map((step) => [step]),
    }));
    const start = model.states.map((state, i) => `p₀(${state}) = ${model.initial?.[i]}`);
    return {
      task: say(words.task, input.steps),
      givens: [transitionTable(working), fact(say(words.start), ...start)],
      parts: [{ title: say(words.part), layout: "grid", groups, formulas: ["pₙ₊₁(j) = Σᵢ pₙ(i) T(i → j)"] }],
    };
  },
};
