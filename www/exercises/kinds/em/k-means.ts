import type { Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { keepSteps } from "../../keep-steps.js";
import { type Kind, list, type Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { byPoint, pointsTable } from "./family.js";

const sizes = {
  1: { points: 5, clusters: 2, dimensions: 1, largest: 15 },
  2: { points: 5, clusters: 2, dimensions: 2, largest: 8 },
  3: { points: 6, clusters: 3, dimensions: 2, largest: 9 },
};

const stories = [
  {
    text: {
      en: "A village will dig a few wells, and wants every house to be near one. Each point is the position of a house.",
      zh: "村里要打几口井，希望每户人家附近都有一口。每个点是一户人家的位置。",
    },
    axes: ["East 向东", "North 向北"],
  },
  {
    text: {
      en: "A shop sorts its customers into groups with like habits. Each point is one customer's month.",
      zh: "商店想把习惯相近的顾客分成几组。每个点是一位顾客一个月的记录。",
    },
    axes: ["Visits 到店次数", "Orders 网购次数"],
  },
  {
    text: {
      en: "A botanist sorts leaves by their size in centimetres. Each point is a leaf.",
      zh: "植物学家要按大小（单位：厘米）给叶片分组。每个点是一片叶子。",
    },
    axes: ["Blade 叶片长", "Stalk 叶柄长"],
  },
];

const words = {
  task: {
    en: "Make one update of k-means from the given centers: assign every point, and then move the centers.",
    zh: "从给定的中心出发，做一次 k 均值更新：先分配所有的点，再移动中心。",
  },
  centers: { en: "Centers, μ", zh: "中心 μ" },
  assign: { en: "Assign each point to its nearest center", zh: "把每个点分给最近的中心" },
  assignNote: {
    en: "Dₙ(k) is the squared distance from point n to center k, and zₙ is the cluster that the point joins.",
    zh: "Dₙ(k) 是第 n 个点到中心 k 的距离的平方，zₙ 是该点所归入的簇。",
  },
  inertia: { en: "Find the inertia, before the centers move", zh: "求中心移动之前的误差平方和" },
  move: { en: "Move each center", zh: "移动各个中心" },
  moveNote: {
    en: "N(k) counts the points of cluster k, and μ′(k) is its new center.",
    zh: "N(k) 是簇 k 的点数，μ′(k) 是它的新中心。",
  },
  planeNote: {
    en: "N(k) counts the points of cluster k, and μ′(k, i) is coordinate i of its new center.",
    zh: "N(k) 是簇 k 的点数，μ′(k, i) 是它的新中心的第 i 个坐标。",
  },
} satisfies Messages;

interface Clustering {
  axes: string[];
  points: number[][];
  start: number[][];
}

/** The coordinates of a new center. In the plane, a step's one index is "k, i". */
const newCenter = (steps: Working["steps"], k: number) =>
  steps("newCenter").filter(({ indexes }) => Number.parseInt(indexes[0], 10) === k + 1);

export const kMeans: Kind<null, Clustering> = {
  title: { en: "An update of k-means", zh: "k 均值算法的一次更新" },
  idea: {
    en: "Each point goes wholly to the center at the least squared distance. The inertia adds up those least squares. Only when every point has been assigned does each center move, to the mean of its own points.",
    zh: "每个点都完整地归入平方距离最小的那个中心，把这些最小的平方距离相加就是误差平方和。等所有的点都分配完毕，再把各中心移到本簇各点的均值处。",
  },
  answers: "numbers",
  invent(dice, level) {
    const { points, clusters, dimensions, largest } = sizes[level];
    const story = dice.pick(stories);
    const axes = story.axes.slice(0, dimensions).map(bothNames);
    const places = dice.until(
      () => Array.from({ length: points + clusters }, () => axes.map(() => dice.between(1, largest))),
      (drawn) => allDifferent(drawn.map(String)),
    );
    const input = { axes: axes.map(({ en }) => en), points: places.slice(clusters), start: places.slice(0, clusters) };
    return { story: story.text, chinese: chineseOf(axes), model: null, input };
  },
  async solve(pgm, { input: { points, start } }) {
    const { trace, warnings } = await pgm.kMeans(points, { start, iterations: 1, tolerance: 0, explain: true });
    return { trace: keepSteps(trace as Trace, ({ kind }) => kind !== "inertiaAfter"), warnings };
  },
  suits({ input, steps }) {
    const counts = numbersOf(steps("clusterSize"));
    const stays = (k: number) => String(numbersOf(newCenter(steps, k))) === String(input.start[k]);
    return (
      counts.length === input.start.length &&
      counts.every((count, k) => count >= (counts.length > 2 ? 1 : 2) && count <= 3 && !stays(k)) &&
      input.points.every((_, n) => allDifferent(numbersOf(steps("squaredDistance", n + 1))))
    );
  },
  write(working) {
    const { input, say, steps } = working;
    const { axes, points, start } = input;
    const centers = start.map((_, k) => [...steps("clusterSize", k + 1), ...newCenter(steps, k)]);
    return {
      task: say(words.task),
      givens: [
        pointsTable(working, axes, points),
        {
          type: "table",
          caption: say(words.centers),
          rows: start.map((_, k) => [`μ(${k + 1})`]),
          columns: axes,
          entries: start,
        },
      ],
      parts: [
        {
          ...list(say(words.assign), ...byPoint(working, "squaredDistance", "nearestCenter")),
          note: say(words.assignNote),
          formulas: ["Dₙ(k) = ‖xₙ − μ(k)‖²"],
        },
        { ...list(say(words.inertia), steps("inertia")), formulas: ["J = Σₙ Dₙ(zₙ)"] },
        { ...list(say(words.move), ...centers), note: say(axes.length > 1 ? words.planeNote : words.moveNote) },
      ],
    };
  },
};
