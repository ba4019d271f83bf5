import type { Messages } from "../../../messages/words.js";
import { type Dice, fromTenths } from "../../dice.js";
import { leadingTo } from "../../keep-steps.js";
import { type Kind, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { drawTransition } from "../sequences/family.js";
import { type Chain, drawPair, told, transitionTable } from "./family.js";

const words = {
  task: {
    en: "Find the stationary distribution, and the mean number of steps between visits to each state.",
    zh: "求平稳分布，以及每个状态相邻两次出现之间的平均步数。",
  },
  balance: { en: "Balance the flows", zh: "列出平衡方程" },
  balanceNote: {
    en: "The weights w solve w T = w, with w({0}) = 1. W₁ is the total of them all.",
    zh: "权重 w 满足 w T = w，并取 w({0}) = 1。W₁ 是全部权重之和。",
  },
  normalise: { en: "Normalise", zh: "归一化" },
  returns: { en: "Find the return times", zh: "求平均返回时间" },
} satisfies Messages;

/** Three states in a row, with moves between neighbours alone, so that detailed balance holds. */
function drawLine(dice: Dice): number[][] {
  const [first, last] = [dice.tenths(2), dice.tenths(2)];
  return [[...first, 0], dice.tenths(3), [0, ...last]].map(fromTenths);
}

const drawFull = (dice: Dice) => drawTransition(dice, 3).map(fromTenths);

export const stationary: Kind<Chain, object> = {
  title: { en: "The stationary distribution", zh: "平稳分布" },
  idea: {
    en: "In the long run, what flows into a state equals what flows out of it. Fix one state's weight at 1, solve those equations for the others, and divide by the total. Where the states stand in a row, each pair of neighbours balances on its own.",
    zh: "长期来看，流入一个状态的概率等于流出它的概率。先把一个状态的权重定为 1，由这些方程解出其余权重，再除以总和。如果各状态排成一行，那么每一对相邻状态之间各自平衡。",
  },
  answers: "numbers",
  invent: (dice, level) => ({
    ...told(dice, { transition: [drawPair, drawLine, drawFull][level - 1](dice) }),
    input: {},
  }),
  solve: async (pgm, { model }) =>
    leadingTo(await pgm.stationary(model, { explain: true }), ({ kind }) => kind === "returnTime"),
  suits: ({ steps }) => allDifferent(numbersOf(steps("stationary"))),
  write(working) {
    const { model, say, steps } = working;
    return {
      task: say(words.task),
      givens: [transitionTable(working)],
      parts: [
        {
          ...list(say(words.balance), [...steps("balanceWeight").slice(1), ...steps("balanceTotal")]),
          note: say(words.balanceNote, model.states[0]),
          formulas: ["w(j) = Σᵢ w(i) T(i → j)"],
        },
        { ...list(say(words.normalise), steps("stationary")), formulas: ["π(i) = w(i) / W₁"] },
        { ...list(say(words.returns), steps("returnTime")), formulas: ["m(i) = 1 / π(i)"] },
      ],
    };
  },
};
