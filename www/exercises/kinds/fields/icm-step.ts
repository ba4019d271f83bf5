import type { ImagePatch, Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { keepSteps } from "../../keep-steps.js";
import { type Given, type Kind, type Level, list, type Scenario } from "../../kind.js";

const SIDE = 3;

interface Weights {
  coupling: number;
  fidelity: number;
  bias: number;
}

interface Sweep {
  pixels: number[];
  /** The run of pixels to update, within one row. */
  patch: ImagePatch & { width: number };
  /** The image as the sweep reaches that run. */
  latest?: number[];
}

const patches = {
  1: { row: 2, column: 2, width: 1 },
  2: { row: 2, column: 2, width: 2 },
  3: { row: 3, column: 1, width: 3 },
};

const stories = [
  { en: "A tiny picture has come through a noisy fax line.", zh: "一幅很小的图像经过有噪声的传真线路传了过来。" },
  {
    en: "A scanner has left specks on a tiny black-and-white picture.",
    zh: "扫描仪在一幅很小的黑白图像上留下了噪点。",
  },
];

const words = {
  task: {
    en: "The first sweep of ICM has reached row {0}, column {1}. Carry it on.",
    zh: "迭代条件模式（ICM）的第一轮扫描进行到了第 {0} 行第 {1} 列，请接着做下去。",
  },
  observed: { en: "Observed image, x", zh: "观测图像 x" },
  latest: { en: "Estimate so far, y", zh: "当前的估计 y" },
  row: { en: "Row {0}", zh: "第 {0} 行" },
  energy: { en: "Energy", zh: "能量" },
  weights: { en: "Bias, coupling and fidelity", zh: "偏置、耦合与保真度" },
  pixel: { en: "Update row {0}, column {1}", zh: "更新第 {0} 行第 {1} 列" },
  pixelNote: {
    en: "s adds the latest values y′ of the neighbours above, below, left and right. E(y) is the part of the energy that holds this pixel, if it takes the value y.",
    zh: "s 是上下左右各邻居的最新取值 y′ 之和。E(y) 是该像素取 y 时，能量中与它有关的那一部分。",
  },
  whole: { en: "Find the energy of the whole estimate", zh: "求整幅估计图像的能量" },
  wholeNote: {
    en: "Use the values after your updates. Each pair of neighbours counts once.",
    zh: "使用更新之后的取值。每一对邻居只计一次。",
  },
} satisfies Messages;

const ENERGY = "E = h Σ y − J Σ y y′ − w Σ x y";
const TOTALS = ["pixelSum", "pairSum", "matchSum", "imageEnergy"];

/** The fidelity alone is an odd number of tenths, so a pixel's two energies never tie. */
function invent(dice: Dice, level: Level): Scenario<Weights, Sweep> {
  const model = {
    coupling: dice.pick([0.4, 0.6, 0.8, 1]),
    fidelity: dice.pick([0.5, 0.7, 0.9, 1.1, 1.3, 1.5]),
    bias: level === 1 ? 0 : dice.pick([-0.4, -0.2, 0.2, 0.4]),
  };
  const tone = dice.pick([-1, 1]);
  const pixels = Array.from({ length: SIDE * SIDE }, () => (dice.between(1, 5) <= 2 ? -tone : tone));
  return { story: dice.pick(stories), chinese: {}, model, input: { pixels, patch: patches[level] } };
}

const imageOf = ({ pixels }: Sweep) => ({ width: SIDE, height: SIDE, pixels });
const startOf = ({ patch }: Sweep) => (patch.row - 1) * SIDE + patch.column - 1;
const endsSweep = (sweep: Sweep) => startOf(sweep) + sweep.patch.width === SIDE * SIDE;

export const icmStep: Kind<Weights, Sweep> = {
  title: { en: "A step of ICM", zh: "迭代条件模式的一步" },
  idea: {
    en: "Hold every other pixel at its latest value. Only the terms that hold this pixel can change: its bias, its pairs with its neighbours, and its match with its own observation. Take the value of lower energy.",
    zh: "把其他像素都固定在最新的取值上。能量中会变化的只有与该像素有关的项：偏置项、它与各邻居组成的项，以及它与自身观测值组成的项。取能量较低的那个值。",
  },
  answers: "numbers",
  invent,
  async complete(_dice, _level, { model, input }, pgm) {
    const { pixels } = await pgm.denoise(imageOf(input), { ...model, method: "icm", iterations: 1 });
    return { ...input, latest: input.pixels.map((observed, i) => (i < startOf(input) ? pixels[i] : observed)) };
  },
  async solve(pgm, { model, input }) {
    const options = { ...model, method: "icm", iterations: 1, patch: input.patch, explain: true } as const;
    const { trace } = await pgm.denoise(imageOf(input), options);
    // The engine's warning is that one sweep may not settle the image, which is not asked.
    return { trace: keepSteps(trace as Trace, ({ kind }) => endsSweep(input) || !TOTALS.includes(kind)), warnings: [] };
  },
  // Where there is a next pixel, the first must flip, so that using its old value would show.
  suits: ({ input, steps }) =>
    steps("neighbourSum")[0].value !== 0 &&
    steps("pixelSum").every(({ value }) => Math.abs(Number(value)) < SIDE * SIDE) &&
    (input.patch.width === 1 || Number(steps("pixelChoice")[0].value) !== input.pixels[startOf(input)]),
  write({ model, input, say, steps }) {
    const { pixels, latest = pixels, patch } = input;
    const places = [1, 2, 3];
    const picture = (caption: string, tones: number[]): Given => ({
      type: "table",
      caption,
      rows: places.map((row) => [say(words.row, row)]),
      columns: places.map(String),
      entries: places.map((row) => tones.slice((row - 1) * SIDE, row * SIDE)),
    });
    const updates = places.slice(patch.column - 1, patch.column - 1 + patch.width).map((column, i) => {
      const cells = ["neighbourSum", "localEnergy", "pixelChoice"].flatMap((kind) => steps(kind, 1, patch.row, column));
      const help = { note: say(words.pixelNote), formulas: ["E(y) = y × (h − J × s − w × x)"] };
      return { ...list(say(words.pixel, patch.row, column), cells), ...(i === 0 ? help : {}) };
    });
    const totals = TOTALS.flatMap((kind) => steps(kind));
    const whole = { ...list(say(words.whole), totals), note: say(words.wholeNote) };
    const weights = [`h = ${model.bias}`.replace("-", "−"), `J = ${model.coupling}`, `w = ${model.fidelity}`];
    return {
      task: say(words.task, patch.row, patch.column),
      givens: [
        picture(say(words.observed), pixels),
        picture(say(words.latest), latest),
        { type: "fact", label: say(words.energy), items: [ENERGY] },
        { type: "fact", label: say(words.weights), items: weights },
      ],
      parts: endsSweep(input) ? [...updates, whole] : updates,
    };
  },
};
