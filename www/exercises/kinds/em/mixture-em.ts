import type { GaussianMixtureModel, Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { fromTenths } from "../../dice.js";
import { keepSteps } from "../../keep-steps.js";
import { type Kind, list } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { byPoint, pointsTable } from "./family.js";

/** How far the work goes. */
type Goal = "responsibilities" | "means" | "variances";

const plans = {
  1: { points: 2, goal: "responsibilities" },
  2: { points: 3, goal: "means" },
  3: { points: 4, goal: "variances" },
} as const;

const E_STEP = ["componentDensity", "componentJoint", "mixtureDensity", "responsibility"];
const M_STEP: Record<Goal, string[]> = {
  responsibilities: [],
  means: ["occupancy", "newWeight", "newMean"],
  variances: ["occupancy", "newWeight", "newMean", "componentScatter", "newVariance"],
};
/** No point is all but certain of its component. */
const LEAST_RESPONSIBILITY = 0.02;

const stories = [
  {
    text: {
      en: "Seeds of two varieties were sown in one tray. Each point is a seedling's height in centimetres.",
      zh: "两个品种的种子混播在同一个苗盘里。每个点是一株幼苗的高度（单位：厘米）。",
    },
    axis: "Height 高度",
  },
  {
    text: {
      en: "A help desk gets two kinds of call, and logs only how long each lasts, in minutes.",
      zh: "客服台接到的电话有两类，但记录下来的只有通话时长（单位：分钟）。",
    },
    axis: "Minutes 时长",
  },
  {
    text: {
      en: "Parcels from two senders have lost their labels. Each point is a parcel's mass in kilograms.",
      zh: "两家商户寄出的包裹都丢了标签。每个点是一个包裹的质量（单位：千克）。",
    },
    axis: "Mass 质量",
  },
];

const words = {
  responsibilities: {
    en: "Do the E step for this mixture of two Gaussians: find each component's responsibility for each point.",
    zh: "对这个含两个分量的高斯混合模型做 E 步：求各分量对每个点的响应度。",
  },
  means: {
    en: "Make one update of EM for this mixture of two Gaussians. Find the new weights and means. The variances are known, and stay as they are.",
    zh: "对这个含两个分量的高斯混合模型做一次 EM 更新，求新的权重和均值。方差已知，保持不变。",
  },
  variances: {
    en: "Make one update of EM for this mixture of two Gaussians. Find the new weights, means and variances.",
    zh: "对这个含两个分量的高斯混合模型做一次 EM 更新，求新的权重、均值和方差。",
  },
  components: { en: "Components", zh: "分量" },
  weight: { en: "Weight, w", zh: "权重 w" },
  mean: { en: "Mean, μ", zh: "均值 μ" },
  variance: { en: "Variance, σ²", zh: "方差 σ²" },
  densities: { en: "Find each component's density at each point", zh: "求各分量在每个点处的密度" },
  weigh: { en: "Weigh the densities, and add them", zh: "给密度加权并求和" },
  weighNote: {
    en: "p(xₙ, k) is the weight of component k times its density at point n. Keep three or four significant digits.",
    zh: "p(xₙ, k) 是分量 k 的权重乘以它在第 n 个点处的密度。请保留三到四位有效数字。",
  },
  share: { en: "E step: share out each point", zh: "E 步：求每个点的响应度" },
  refit: { en: "M step: fit each component to its shares", zh: "M 步：按响应度重新估计各分量" },
  refitNote: {
    en: "N(k) is the total of a component's responsibilities. A prime marks a new value.",
    zh: "N(k) 是分量 k 的响应度之和。带撇号的是更新后的值。",
  },
  scatterNote: {
    en: "S(k) is the weighted sum of squared distances from the new mean.",
    zh: "S(k) 是各点到新均值的距离平方的加权和。",
  },
} satisfies Messages;

const DENSITY_RULE = "p(x | k) = exp(−(x − μ)² / (2σ²)) / √(2πσ²)";

interface Update {
  axis: string;
  points: number[];
  goal: Goal;
}

export const mixtureEm: Kind<GaussianMixtureModel, Update> = {
  title: { en: "EM for a Gaussian mixture", zh: "高斯混合模型的 EM 算法" },
  idea: {
    en: "A responsibility is a posterior: multiply each component's weight by its density at the point, and divide by the total. The M step is the ordinary fit of a Gaussian, with each point counted by its responsibility.",
    zh: "响应度就是后验概率：把各分量的权重乘以它在该点的密度，再除以总和。M 步就是通常的高斯分布估计，只是每个点按响应度计数。",
  },
  answers: "numbers",
  invent(dice, level) {
    const { points: count, goal } = plans[level];
    const story = dice.pick(stories);
    const axis = bothNames(story.axis);
    const tenths = dice.pick([2, 3, 4, 6, 7, 8]);
    const low = dice.between(3, 7);
    const high = low + dice.between(2, 4);
    const shared = dice.pick([1, 2, 4]);
    const covariances = goal === "variances" ? dice.several([1, 2, 4, 5], 2) : [shared, shared];
    const near = Array.from({ length: high - low + 5 }, (_, i) => low - 2 + i);
    const points = dice.several(near, count).sort((a, b) => a - b);
    return {
      story: story.text,
      chinese: chineseOf([axis]),
      model: { type: "gaussian-mixture", weights: fromTenths([tenths, 10 - tenths]), means: [low, high], covariances },
      input: { axis: axis.en, points, goal },
    };
  },
  async solve(pgm, { model, input }) {
    const options = { start: model, iterations: 1, tolerance: 0, varianceFloor: 0, explain: true };
    const { trace, warnings } = await (input.goal === "responsibilities"
      ? pgm.classify(model, input.points, { explain: true })
      : pgm.fitMixture(input.points, options));
    const kept = [...E_STEP, ...M_STEP[input.goal]];
    return { trace: keepSteps(trace as Trace, ({ kind }) => kept.includes(kind)), warnings };
  },
  suits({ steps }) {
    const shares = numbersOf(steps("responsibility"));
    const [first, last] = [shares[0], shares[shares.length - 1]];
    return allDifferent(shares) && shares.every((share) => share > LEAST_RESPONSIBILITY) && first > 0.5 && last > 0.5;
  },
  write(working) {
    const { model, input, say, steps } = working;
    const { axis, points, goal } = input;
    const densities = {
      ...list(say(words.densities), ...byPoint(working, "componentDensity")),
      formulas: [DENSITY_RULE],
    };
    const weighing = {
      ...list(say(words.weigh), ...byPoint(working, "componentJoint", "mixtureDensity")),
      note: say(words.weighNote),
      formulas: [
        ...(goal === "responsibilities" ? [] : [DENSITY_RULE]),
        "p(x, k) = w(k) × p(x | k)",
        "p(x) = Σₖ p(x, k)",
      ],
    };
    const sharing = {
      ...list(say(words.share), ...byPoint(working, "responsibility")),
      formulas: ["rₙ(k) = p(xₙ, k) / p(xₙ)"],
    };
    const refitting = {
      ...list(say(words.refit), ...[1, 2].map((k) => M_STEP[goal].flatMap((kind) => steps(kind, k)))),
      note: [words.refitNote, ...(goal === "variances" ? [words.scatterNote] : [])].map((note) => say(note)).join(" "),
      formulas: [
        "N(k) = Σₙ rₙ(k)",
        `w′(k) = N(k) / ${points.length}`,
        "μ′(k) = Σₙ rₙ(k) xₙ / N(k)",
        ...(goal === "variances" ? ["S(k) = Σₙ rₙ(k) (xₙ − μ′(k))²", "σ′²(k) = S(k) / N(k)"] : []),
      ],
    };
    return {
      task: say(words[goal]),
      givens: [
        pointsTable(
          working,
          [axis],
          points.map((x) => [x]),
        ),
        {
          type: "table",
          caption: say(words.components),
          rows: [words.weight, words.mean, words.variance].map((name) => [say(name)]),
          columns: ["k = 1", "k = 2"],
          entries: [model.weights, model.means as number[], model.covariances as number[]],
        },
      ],
      parts: goal === "responsibilities" ? [densities, weighing, sharing] : [weighing, sharing, refitting],
    };
  },
};
