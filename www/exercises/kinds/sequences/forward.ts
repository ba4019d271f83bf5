import type { HmmModel } from "../../../../wasm/src/types.js";
import { type Kind, list } from "../../kind.js";
import { sequenceFamily, sequenceGivens, trellis, words } from "./family.js";

const task = {
  en: "Use the forward algorithm to find the probability of the observations.",
  zh: "用前向算法求观测序列的概率。",
};

export const forward: Kind<HmmModel> = {
  ...sequenceFamily,
  title: { en: "The forward algorithm", zh: "前向算法" },
  idea: {
    en: "αₜ(j) is the probability of the observations up to time t, and of being in state j then. Add up every way into j from the column before, then multiply by the probability that j shows this observation. The last time is n.",
    zh: "αₜ(j) 是到时刻 t 为止的观测出现、且此时处于状态 j 的概率。先把从前一列进入 j 的各条路径相加，再乘以状态 j 产生当前观测的概率。最后一个时刻记为 n。",
  },
  solve: (pgm, { model, input }) => pgm.forward(model, input.observations ?? [], { explain: true }),
  write(working) {
    const { say, steps } = working;
    return {
      task: say(task),
      givens: sequenceGivens(working),
      parts: [
        {
          title: say(words.trellis),
          layout: "grid",
          groups: trellis(working, "alpha"),
          formulas: ["α₁(j) = π(j) × b(j, o₁)", "αₜ(j) = [Σᵢ αₜ₋₁(i) × a(i, j)] × b(j, oₜ)"],
        },
        { ...list(say(words.likelihood), steps("likelihood")), formulas: ["P(o₁, …, oₙ) = Σⱼ αₙ(j)"] },
      ],
    };
  },
};
