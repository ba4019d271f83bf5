import type { HmmModel } from "../../../../wasm/src/types.js";
import { type Kind, list } from "../../kind.js";
import { sequenceFamily, sequenceGivens, trellis, words } from "./family.js";

const task = {
  en: "Use the backward algorithm to find the probability of the observations.",
  zh: "用后向算法求观测序列的概率。",
};
const note = { en: "Start from the last time, and work back.", zh: "从最后一个时刻开始，逐列倒推。" };

export const backward: Kind<HmmModel> = {
  ...sequenceFamily,
  title: { en: "The backward algorithm", zh: "后向算法" },
  idea: {
    en: "βₜ(i) is the probability of the observations after time t, given state i at time t. For each next state, multiply the move there, its showing the next observation, and its β. Then add. The last time is n.",
    zh: "βₜ(i) 是在时刻 t 处于状态 i 的条件下，此后各观测出现的概率。对下一时刻的每个状态，把转移概率、它产生下一个观测的概率和它的 β 相乘，再求和。最后一个时刻记为 n。",
  },
  solve: (pgm, { model, input }) => pgm.backward(model, input.observations ?? [], { explain: true }),
  write(working) {
    const { say, steps } = working;
    const [last, ...earlier] = trellis(working, "beta").reverse();
    return {
      task: say(task),
      givens: sequenceGivens(working),
      parts: [
        {
          title: say(words.trellis),
          note: say(note),
          layout: "grid-backwards",
          groups: [{ ...last, given: true }, ...earlier],
          formulas: ["βₜ(i) = Σⱼ a(i, j) × b(j, oₜ₊₁) × βₜ₊₁(j)"],
        },
        {
          ...list(say(words.likelihood), steps("likelihood")),
          formulas: ["P(o₁, …, oₙ) = Σᵢ π(i) × b(i, o₁) × β₁(i)"],
        },
      ],
    };
  },
};
