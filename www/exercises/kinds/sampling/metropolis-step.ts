import type { Expression, Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { relinked } from "../../keep-steps.js";
import { fact, type Given, type Kind, type Level, list, type Working } from "../../kind.js";
import { numbersOf } from "../../pencil.js";
import {
  acceptedIn,
  atCandidate,
  byProposal,
  words as common,
  type Draws,
  decidesClearly,
  densityGivens,
  drawPoints,
  drawUniforms,
  numbersGiven,
  settingOf,
} from "./family.js";
import { decay, ifAccepted, peak, reference, reworked, squaredGap } from "./formulas.js";

interface Chain {
  start: number;
  draws: number[];
  uniforms: number[];
}

/** Its draws are the standard normal numbers n. `size` is the height of a peak, or the scale of a bell. */
interface Walk extends Chain {
  shape: "peak" | "bell";
  centre: number;
  size: number;
  step: number;
}

type Moves = Walk | (Chain & Draws);

const words = {
  peak: {
    en: "A buoy drifts near a coast. Its position is x kilometres from the harbour.",
    zh: "一个浮标在海岸附近漂流，它的位置距港口 x 千米。",
  },
  bell: {
    en: "A noisy thermometer leaves the temperature of a cellar, x degrees, uncertain.",
    zh: "温度计有误差，所以地窖的温度 x（摄氏度）并不确定。",
  },
  task: {
    en: "Run the chain for {0} steps, and estimate the mean of x. Accept a proposal x′ if its random number u is below the chance α.",
    zh: "让链运行 {0} 步，并估计 x 的均值。若随机数 u 小于接受概率 α，就接受候选点 x′。",
  },
  walk: { en: "Proposal, from the current point x", zh: "由当前点 x 产生候选点" },
  start: { en: "Start", zh: "起点" },
  begin: { en: "Weigh the start", zh: "求起点处的密度" },
  move: { en: "Propose, decide and move", zh: "提议、判定、移动" },
  walkNote: {
    en: "r is the ratio that α comes from. The last cell of each step is where the chain then stands.",
    zh: "r 是用来求 α 的比值。每一步的最后一格，是这一步之后链所在的位置。",
  },
  independentNote: {
    en: "Each x′ is drawn from q, wherever the chain is. So q(x′ | x) is q at the proposal, and q(x | x′) is q at the current point x.",
    zh: "不论链在哪里，x′ 都从 q 中抽取。因此 q(x′ | x) 就是 q 在候选点处的值，q(x | x′) 就是 q 在当前点 x 处的值。",
  },
  estimate: { en: "Estimate", zh: "求估计值" },
  estimateNote: { en: "Leave out the start, x₀.", zh: "起点 x₀ 不计入。" },
} satisfies Messages;

function targetOf(moves: Moves) {
  if ("setting" in moves) return settingOf(moves).target;
  const gap = squaredGap(moves.centre);
  return moves.shape === "peak" ? peak(moves.size, gap) : decay(gap, moves.size);
}

function drawWalk(dice: Dice, level: Level): Walk {
  const count = level + 1;
  const centre = dice.between(4, 9);
  const lengths = dice.several([0.2, 0.4, 0.6, 0.8, 1, 1.2, 1.4, 1.6], count);
  return {
    shape: level === 1 ? "peak" : "bell",
    centre,
    size: dice.pick([2, 4, 5]),
    step: dice.pick([0.5, 1.5, 2]),
    start: centre + dice.pick([-2, -1, 1, 2]),
    draws: lengths.map((length) => dice.pick([-length, length])),
    uniforms: drawUniforms(dice, count),
  };
}

function givensOf(working: Working<null, Moves>): Given[] {
  const { input, say } = working;
  const start = fact(say(words.start), `x₀ = ${input.start}`);
  const numbers = numbersGiven(working, { ["setting" in input ? "x′" : "n"]: input.draws, u: input.uniforms });
  if ("setting" in input) return [numbers, ...densityGivens(working, settingOf(input)), start];
  const target = fact(say(common.target), `p(x) = ${targetOf(input).text}`);
  return [numbers, target, fact(say(words.walk), `x′ = x + ${input.step} × n`), start];
}

/** The target's density at the point where the reader's own decisions leave the chain after t steps. */
function densityAfter(trace: Trace, t: number): Expression {
  if (t === 0) return reference(trace, "startDensity");
  return ifAccepted(trace, t, reference(trace, "targetDensity", t), densityAfter(trace, t - 1));
}

export const metropolisStep: Kind<null, Moves> = {
  title: { en: "Steps of Metropolis-Hastings", zh: "Metropolis-Hastings 算法的几步" },
  idea: {
    en: "Compare the target at the proposal with the target where the chain stands now. If the proposal is not symmetric, multiply by the density of the move back over that of the move there. After a rejection the chain stays put, and that point counts again.",
    zh: "把候选点处的目标密度与链当前位置处的目标密度相比。若提议分布不对称，还要乘以反向移动与正向移动的提议密度之比。候选点被拒绝时，链停在原处，该点再计一次。",
  },
  answers: "numbers",
  invent(dice, level) {
    if (level < 3) {
      const input = drawWalk(dice, level);
      return { story: words[input.shape], chinese: {}, model: null, input };
    }
    const points = drawPoints(dice, 2, 4);
    const [start, ...draws] = points.draws;
    const input = { setting: points.setting, start, draws, uniforms: drawUniforms(dice, draws.length) };
    return { story: settingOf(points).story, chinese: {}, model: null, input };
  },
  async solve(pgm, { input }) {
    const { start, draws, uniforms } = input;
    const target = targetOf(input);
    const moves = "setting" in input ? { proposal: settingOf(input).proposal } : { step: input.step };
    const options = { ...moves, start, replay: { draws, uniforms }, explain: true };
    const trace = (await pgm.metropolisHastings({ density: target.text }, options)).trace as Trace;
    const density = "setting" in input ? settingOf(input).density : undefined;
    const isCurrent = ({ id = "" }: Expression, t: number) =>
      id === "startDensity" || (id.startsWith("targetDensity") && id !== `targetDensity[${t}]`);
    const workings = {
      startDensity: () => target.at(reference(trace, "position", 0)),
      targetDensity: atCandidate(trace, target),
      forwardDensity: density && atCandidate(trace, density),
      backDensity: density && ((t: number) => density.at(reference(trace, "position", t - 1))),
      keepRatio: (t: number, ratio: Expression) =>
        relinked(ratio, (used) =>
          isCurrent(used, t) ? { ...densityAfter(trace, t - 1), ...(used.slips && { slips: used.slips }) } : used,
        ),
    };
    return { trace: reworked(trace, workings), warnings: [] };
  },
  // A rejection comes before the last step, so that the reader has to go on from one.
  suits(working) {
    const accepted = acceptedIn(working);
    const ratios = numbersOf(working.steps("keepRatio"));
    return (
      decidesClearly(working) &&
      accepted.includes(true) &&
      accepted.slice(0, -1).includes(false) &&
      ratios.every((ratio) => ratio > 0.05 && (ratio < 0.95 || ratio > 1.05)) &&
      (ratios.length < 3 || ratios.some((ratio) => ratio > 1))
    );
  },
  write(working) {
    const { input, say, steps } = working;
    const verdict = ["keepRatio", "keepChance", "keep", "position"];
    const moves =
      "setting" in input
        ? {
            ...byProposal(working, words.move, ["targetDensity", "forwardDensity", "backDensity", ...verdict]),
            note: `${say(words.independentNote)} ${say(words.walkNote)}`,
            formulas: ["r = p(x′) q(x | x′) / (p(x) q(x′ | x))", "α = min(1, r)"],
          }
        : {
            ...byProposal(working, words.move, ["candidate", "targetDensity", ...verdict]),
            note: say(words.walkNote),
            formulas: ["r = p(x′) / p(x)", "α = min(1, r)"],
          };
    return {
      task: say(words.task, input.draws.length),
      givens: givensOf(working),
      parts: [
        list(say(words.begin), steps("startDensity")),
        moves,
        { ...list(say(words.estimate), steps("drawMean")), note: say(words.estimateNote) },
      ],
    };
  },
};
