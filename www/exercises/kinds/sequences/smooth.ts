import type { HmmModel, TraceStep } from "../../../../wasm/src/types.js";
import { leadingTo } from "../../keep-steps.js";
import { type Kind, list, type Part, type Working } from "../../kind.js";
import { drawSequence, givenSweeps, keptColumns, noteWithGap, sequenceGivens, trellis, words } from "./family.js";

const sizes = {
  1: { states: 2, symbols: 2, length: 3 },
  2: { states: 2, symbols: 3, length: 3 },
  3: { states: 3, symbols: 2, length: 3, missing: 2 },
};

const task = {
  en: "Find the probability of each state at each time, given all the observations.",
  zh: "求在全部观测已知的条件下，各时刻处于各状态的概率。",
};
const gapTask = {
  en: "The observation at time {0} was lost. Use the other two to find the likeliest state at that time.",
  zh: "时刻 {0} 的观测丢失了。利用其余两个观测，求该时刻最可能的状态。",
};
const forwards = { en: "Sweep forwards", zh: "前向递推" };
const forwardsNote = {
  en: "α is the probability of the observations so far together with the state.",
  zh: "α 是到当前时刻为止的观测与当前状态的联合概率。",
};
const backwards = { en: "Sweep backwards", zh: "后向递推" };
const backwardsNote = {
  en: "β is the probability of the later observations, given the state. Start from the last time.",
  zh: "β 是给定当前状态时，此后各观测的概率。从最后一个时刻开始倒推。",
};
const combine = { en: "Combine the two sweeps", zh: "合并前向与后向概率" };
const combineNote = {
  en: "γ is the probability of a state, given all the observations.",
  zh: "γ 是给定全部观测时处于某个状态的概率。",
};
const choose = { en: "Name the likeliest state", zh: "选出最可能的状态" };

interface Question {
  observations: (string | null)[];
  sweepsGiven: boolean;
}

const gapIn = ({ observations }: Question) => observations.indexOf(null) + 1;

function sweeps(working: Working<HmmModel, Question>): Part<TraceStep>[] {
  const { input, say, steps } = working;
  const total = { ...list(say(words.likelihood), steps("likelihood")), formulas: ["P(o₁, …, oₙ) = Σⱼ αₙ(j)"] };
  if (input.sweepsGiven) return [...givenSweeps(working), total];
  const [last, ...earlier] = keptColumns(working, "beta").reverse();
  return [
    {
      title: say(forwards),
      note: noteWithGap(working, say(forwardsNote)),
      layout: "grid",
      groups: trellis(working, "alpha"),
      formulas: ["α₁(j) = π(j) × b(j, o₁)", "αₜ(j) = [Σᵢ αₜ₋₁(i) × a(i, j)] × b(j, oₜ)"],
    },
    total,
    {
      title: say(backwards),
      note: say(backwardsNote),
      layout: "grid-backwards",
      groups: [{ ...last, given: true }, ...earlier],
      formulas: ["βₜ(i) = Σⱼ a(i, j) × b(j, oₜ₊₁) × βₜ₊₁(j)"],
    },
  ];
}

export const smooth: Kind<HmmModel, Question> = {
  title: { en: "Smoothing", zh: "平滑" },
  idea: {
    en: "αₜ(i) accounts for the observations up to time t, and βₜ(i) for those after it. Their product is the probability of all the observations together with state i at time t. Divide by the probability of the observations. The last time is n.",
    zh: "αₜ(i) 负责到时刻 t 为止的观测，βₜ(i) 负责此后的观测。两者之积是全部观测与“时刻 t 处于状态 i”的联合概率，再除以观测序列的概率即可。最后一个时刻记为 n。",
  },
  invent(dice, level) {
    const drawn = drawSequence(dice, sizes[level]);
    return { ...drawn, input: { ...drawn.input, sweepsGiven: level === 1 } };
  },
  async solve(pgm, { model, input }) {
    const gap = gapIn(input);
    const result = await pgm.smooth(model, input.observations, { explain: true });
    return leadingTo(result, ({ id, kind }) => (gap ? id === `path[${gap}]` : kind === "gamma"));
  },
  write(working) {
    const { input, say, steps } = working;
    const gap = gapIn(input);
    return {
      task: gap ? say(gapTask, gap) : say(task),
      givens: sequenceGivens(working),
      parts: [
        ...sweeps(working),
        {
          title: say(combine),
          note: say(combineNote),
          layout: "grid",
          groups: keptColumns(working, "gamma"),
          formulas: ["γₜ(i) = αₜ(i) × βₜ(i) / P(o₁, …, oₙ)"],
        },
        ...(gap ? [{ ...list(say(choose), steps("path")), formulas: ["q*ₜ = argmaxᵢ γₜ(i)"] }] : []),
      ],
    };
  },
};
