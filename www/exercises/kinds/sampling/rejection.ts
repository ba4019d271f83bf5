import type { Expression, Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { type AnyEngine, fact, type Kind, list } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import {
  acceptedIn,
  atCandidate,
  byProposal,
  type Draws,
  decidesClearly,
  densityGivens,
  drawPoints,
  drawUniforms,
  numbersGiven,
  settingOf,
} from "./family.js";
import { apply, ifAccepted, reference, reworked } from "./formulas.js";

const PROPOSALS = 4;

interface Trials extends Draws {
  bound: number;
  uniforms: number[];
}

const words = {
  task: {
    en: "Run rejection sampling on these proposals x′, and estimate the mean of x. Accept a proposal if its random number u is below its ratio r.",
    zh: "对这些候选点 x′ 执行拒绝采样，并估计 x 的均值。若随机数 u 小于比值 r，就接受该候选点。",
  },
  bound: { en: "Bound", zh: "上界" },
  decide: { en: "Accept or reject each proposal", zh: "逐个决定接受还是拒绝" },
  estimate: { en: "Estimate", zh: "求估计值" },
  rateRule: { en: "acceptance rate = accepted / proposed", zh: "接受率 = 接受的个数 / 候选点的个数" },
  meanRule: { en: "mean(x) = sum of the accepted points / accepted", zh: "均值(x) = 被接受的点之和 / 接受的个数" },
} satisfies Messages;

function run(pgm: AnyEngine, { draws, uniforms, bound, setting }: Trials) {
  const { target, proposal } = settingOf({ setting });
  return pgm.rejectionSample({ density: target.text }, { proposal, bound, replay: { draws, uniforms }, explain: true });
}

export const rejection: Kind<null, Trials> = {
  title: { en: "Rejection sampling", zh: "拒绝采样" },
  idea: {
    en: "The envelope M q(x) lies above the target p(x). A proposal's ratio r is the share of the envelope's height that the target reaches there. The accepted points are draws from the target, and the rejected ones are thrown away.",
    zh: "包络 M q(x) 位于目标密度 p(x) 的上方。候选点的比值 r，是该处目标密度的高度占包络高度的比例。被接受的点就是目标分布的样本，被拒绝的点直接丢弃。",
  },
  answers: "numbers",
  invent(dice, level) {
    const points = drawPoints(dice, level, PROPOSALS);
    const { story, bounds } = settingOf(points);
    const input = { ...points, bound: dice.pick(bounds), uniforms: points.draws.map(() => 0) };
    return { story, chinese: {}, model: null, input };
  },
  // The engine refuses a run that accepts nothing. So a run with every u at 0 first tells the ratios.
  async complete(dice, _level, { input }, pgm) {
    const { steps } = (await run(pgm, input)).trace as Trace;
    const ratios = numbersOf(steps.filter(({ kind }) => kind === "keepRatio"));
    const acceptsOne = (uniforms: number[]) => uniforms.some((u, t) => u < ratios[t]);
    return { ...input, uniforms: dice.until(() => drawUniforms(dice, PROPOSALS), acceptsOne) };
  },
  async solve(pgm, { input }) {
    const trace = (await run(pgm, input)).trace as Trace;
    const { target, density } = settingOf(input);
    const overAccepted = (term: (t: number) => Expression | number) =>
      apply("sum", ...input.draws.map((_, i) => ifAccepted(trace, i + 1, term(i + 1), 0)));
    const count = overAccepted(() => 1);
    const total = overAccepted((t) => reference(trace, "candidate", t));
    const workings = {
      targetDensity: atCandidate(trace, target),
      proposalDensity: atCandidate(trace, density),
      acceptance: () => apply("quotient", count, PROPOSALS),
      drawMean: () => apply("quotient", total, count),
    };
    return { trace: reworked(trace, workings), warnings: [] };
  },
  suits: (working) =>
    decidesClearly(working) &&
    [2, 3].includes(acceptedIn(working).filter(Boolean).length) &&
    allDifferent(numbersOf(working.steps("keepRatio"))),
  write(working) {
    const { input, say, steps } = working;
    const setting = settingOf(input);
    const densities = setting.proposal.type === "uniform" ? ["targetDensity"] : ["targetDensity", "proposalDensity"];
    return {
      task: say(words.task),
      givens: [
        numbersGiven(working, { "x′": input.draws, u: input.uniforms }),
        ...densityGivens(working, setting),
        fact(say(words.bound), `M = ${input.bound}`),
      ],
      parts: [
        {
          ...byProposal(working, words.decide, [...densities, "keepRatio", "keep"]),
          formulas: ["r = p(x′) / (M q(x′))"],
        },
        {
          ...list(say(words.estimate), [...steps("acceptance"), ...steps("drawMean")]),
          formulas: [say(words.rateRule), say(words.meanRule)],
        },
      ],
    };
  },
};
