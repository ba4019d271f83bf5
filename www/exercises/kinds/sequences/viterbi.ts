import type { HmmModel } from "../../../../wasm/src/types.js";
import { type Kind, list, type Working } from "../../kind.js";
import { allAlike } from "../../pencil.js";
import { sequenceFamily, sequenceGivens, trellis, words } from "./family.js";

const task = {
  en: "Use the Viterbi algorithm to find the likeliest sequence of hidden states.",
  zh: "用维特比算法求最可能的状态序列（最优路径）。",
};
const trellisNote = {
  en: "δ is the probability of the best path to a state, and ψ is the state that this path comes from.",
  zh: "δ 是到达某个状态的最优路径的概率，ψ 是这条路径上的前一个状态。",
};
export const backtrack = { en: "Trace the best path back", zh: "回溯最优路径" };
const backtrackNote = {
  en: "P* is the probability of the best path, and q* are its states, from the last to the first.",
  zh: "P* 是最优路径的概率，q* 是路径上的各个状态，从最后一个填到第一个。",
};

export const pointersVary = ({ steps }: Working<HmmModel>) =>
  ["psi", "path"].every((kind) => !allAlike(steps(kind).map(({ value }) => value)));

export const viterbi: Kind<HmmModel> = {
  ...sequenceFamily,
  title: { en: "The Viterbi algorithm", zh: "维特比算法" },
  idea: {
    en: "Of the ways into state j from the column before, keep only the best, and note where it came from. Multiply by the probability that j shows this observation. At the last time, n, take the best state and follow the notes back.",
    zh: "从前一列进入状态 j 的各条路径中，只保留概率最大的一条，记下它来自哪个状态，再乘以状态 j 产生当前观测的概率。到最后一个时刻 n，取 δ 最大的状态，沿着 ψ 逐步回溯。",
  },
  solve: (pgm, { model, input }) => pgm.viterbi(model, input.observations ?? [], { explain: true }),
  suits: (working) => sequenceFamily.suits(working) && pointersVary(working),
  write(working) {
    const { say, steps } = working;
    return {
      task: say(task),
      givens: sequenceGivens(working),
      parts: [
        {
          title: say(words.trellis),
          note: say(trellisNote),
          layout: "grid",
          groups: trellis(working, "delta", "psi"),
          formulas: [
            "δ₁(j) = π(j) × b(j, o₁)",
            "δₜ(j) = maxᵢ [δₜ₋₁(i) × a(i, j)] × b(j, oₜ)",
            "ψₜ(j) = argmaxᵢ [δₜ₋₁(i) × a(i, j)]",
          ],
        },
        {
          ...list(say(backtrack), [...steps("probability"), ...steps("path")]),
          note: say(backtrackNote),
          formulas: ["P* = maxⱼ δₙ(j)", "q*ₙ = argmaxⱼ δₙ(j)", "q*ₜ = ψₜ₊₁(q*ₜ₊₁)"],
        },
      ],
    };
  },
};
