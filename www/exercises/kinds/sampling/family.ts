/** What the exercises on sampling from a density share. */
import type { BetaDensity, GammaDensity, Trace, TraceStep, UniformDensity } from "../../../../wasm/src/types.js";
import type { Messages, Words } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { fact, type Given, type Level, type Part, type Working } from "../../kind.js";
import { numbersOf, settled } from "../../pencil.js";
import { decay, type Formula, fixed, hump, monomial, reference, times, twice } from "./formulas.js";

/** A target, and a proposal that covers it. */
export interface Setting {
  story: Words;
  target: Formula;
  /** Where both densities are positive. */
  range: string;
  proposal: UniformDensity | BetaDensity | GammaDensity;
  density: Formula;
  /** Values of M that keep M q above the target. */
  bounds: number[];
  /** The least and the most that a proposed point may be, in twentieths, and the gap between them. */
  points: [least: number, most: number, gap: number];
}

/** The setting is named by its level and its place in that level's list. */
export interface Draws {
  setting: [Level, number];
  draws: number[];
}

const bus = (longest: number, density: number, bounds: number[]): Setting => ({
  story: {
    en: `The wait for a bus is x minutes, and never more than ${longest}.`,
    zh: `等一辆公交车需要 x 分钟，最多不超过 ${longest} 分钟。`,
  },
  target: hump(1, longest),
  range: `0 < x < ${longest}`,
  proposal: { type: "uniform", min: 0, max: longest },
  density: fixed(density),
  bounds,
  points: [4, 20 * longest - 4, 2],
});

const coin = (heads: number, bounds: number[]): Setting => ({
  story: {
    en: `A bent coin has shown ${heads} heads and 1 tail. The target is the posterior of x, its chance of heads.`,
    zh: `一枚不均匀的硬币掷出了 ${heads} 次正面和 1 次反面。目标分布是其正面概率 x 的后验分布。`,
  },
  target: hump(heads, 1),
  range: "0 < x < 1",
  proposal: { type: "beta", alpha: 2, beta: 1 },
  density: twice,
  bounds,
  points: [5, 19, 1],
});

const battery = (power: number, bounds: number[]): Setting => ({
  story: { en: "A battery lasts for x years.", zh: "一块电池的寿命为 x 年。" },
  target: times(monomial(power), decay(monomial(1), 1)),
  range: "x > 0",
  proposal: { type: "gamma", shape: 1, rate: 0.5 },
  density: times(fixed(0.5), decay(monomial(1), 2)),
  bounds,
  points: [6, 120, 2],
});

/** A seed picks by position, so version 1 can gain, lose or reorder none. */
const settings: Record<Level, readonly Setting[]> = {
  1: [bus(2, 0.5, [2.5, 4]), bus(4, 0.25, [16, 20]), bus(5, 0.2, [35, 40])],
  2: [coin(2, [0.15, 0.2]), coin(3, [0.08, 0.1]), coin(4, [0.06, 0.08])],
  3: [battery(1, [1.5, 2]), battery(2, [4.5, 5])],
};

export const settingOf = ({ setting: [level, place] }: Pick<Draws, "setting">) => settings[level][place];

export const words = {
  target: { en: "Target, not normalised", zh: "目标密度（未归一化）" },
  proposal: { en: "Proposal density", zh: "提议密度" },
  numbers: { en: "The random numbers", zh: "随机数" },
  candidate: { en: "Proposal {0}", zh: "第 {0} 个候选点" },
} satisfies Messages;

/** A setting of this level, and some different points from its range. */
export function drawPoints(dice: Dice, level: Level, count: number): Draws {
  const setting: Draws["setting"] = [level, dice.between(0, settings[level].length - 1)];
  const [least, most, gap] = settingOf({ setting }).points;
  const points = Array.from({ length: (most - least) / gap + 1 }, (_, i) => (least + i * gap) / 20);
  return { setting, draws: dice.several(points, count) };
}

export const drawUniforms = (dice: Dice, count: number) =>
  Array.from({ length: count }, () => dice.between(5, 95) / 100);

/** The working of a formula at each proposed point. */
export const atCandidate = (trace: Trace, formula: Formula) => (t: number) =>
  formula.at(reference(trace, "candidate", t));

/** How far each random number stays from the chance that it is compared with, so that rounding decides nothing. */
const CLEARANCE = 0.03;

export function decidesClearly({ steps }: Pick<Working, "steps">): boolean {
  const uniforms = numbersOf(steps("keepUniform"));
  return numbersOf(steps("keepChance")).every((chance, t) => settled(Math.abs(chance - uniforms[t])) >= CLEARANCE);
}

export const acceptedIn = ({ steps }: Pick<Working, "steps">) => steps("keep").map(({ value }) => value === "yes");

export function densityGivens({ say }: Pick<Working, "say">, { target, density, range }: Setting): Given[] {
  return [fact(say(words.target), `p(x) = ${target.text}`, range), fact(say(words.proposal), `q(x) = ${density.text}`)];
}

/** A row for each kind of random number, and a column for each proposal. */
export function numbersGiven({ say }: Pick<Working, "say">, rows: Record<string, number[]>): Given {
  const entries = Object.values(rows);
  return {
    type: "table",
    caption: say(words.numbers),
    corner: ["t"],
    rows: Object.keys(rows).map((name) => [name]),
    columns: entries[0].map((_, t) => String(t + 1)),
    entries,
  };
}

/** A column for each proposal, with its steps of these kinds. */
export function byProposal(
  { say, steps }: Pick<Working, "say" | "steps">,
  title: Words,
  kinds: string[],
): Part<TraceStep> {
  const groups = steps("candidate").map((_, i) => ({
    heading: say(words.candidate, i + 1),
    slots: kinds.map((kind) => steps(kind, i + 1)),
  }));
  return { title: say(title), layout: "grid", groups };
}
