import type { BayesNetModel, Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import { keepSteps } from "../../keep-steps.js";
import { type AnyEngine, type Kind, list, type Problem } from "../../kind.js";
import { allDifferent, numbersOf } from "../../pencil.js";
import { bareNetwork, countsGiven, drawCounts, drawStory, graphGiven, type Records, tableOf } from "./records.js";

const plans = {
  1: { roles: ["cause", "effect"], parents: [[], [0]] },
  2: { roles: ["group", "effect"], parents: [[], []] },
  3: { roles: ["otherCause", "cause", "effect"], parents: [[], [], [1]] },
} as const;
/** A gain is a difference of large scores, and rounding them must not change its sign. */
const LEAST_GAIN = 0.4;
const FAMILY = ["familyFit", "familyParameters", "familyScore"];

const words = {
  score: {
    en: "Find the BIC score of the graph. Use natural logarithms, and keep two decimals.",
    zh: "求这个图的 BIC 评分。使用自然对数，保留两位小数。",
  },
  gain: {
    en: "A search by BIC has reached this graph, and considers adding the arc {0} → {1}. Does it? Use natural logarithms, and keep two decimals.",
    zh: "按 BIC 评分进行的搜索走到了这个图，正在考虑添加有向边 {0} → {1}。应该添加吗？使用自然对数，保留两位小数。",
  },
  cost: { en: "Price a parameter", zh: "求每个参数的代价" },
  costNote: { en: "m is the number of records.", zh: "m 是记录的总条数。" },
  costRule: { en: "cost = (ln m) / 2", zh: "代价 = (ln m) / 2" },
  families: { en: "Score each variable with its parents", zh: "求各变量连同其父节点的评分" },
  both: { en: "Score {0} without the arc, and with it", zh: "分别求添加这条边前后“{0}”的评分" },
  familyNote: {
    en: "LL is the log-likelihood under the table that counting gives, and d is the number of its free parameters. The parents follow the bar, and ∅ means none.",
    zh: "LL 是在计数所得的概率表下的对数似然，d 是该表的自由参数个数。竖线后面是父节点，∅ 表示没有父节点。",
  },
  fitRule: {
    en: "LL = Σ n ln(n / N), for each count n in a row with the total N",
    zh: "LL = Σ n ln(n / N)，n 是各个计数，N 是它所在行的总数",
  },
  scoreRule: { en: "score = LL − d × cost", zh: "评分 = LL − d × 代价" },
  total: { en: "Add them", zh: "求和" },
  compare: { en: "Compare", zh: "比较" },
  gainRule: { en: "gain = score with the arc − score without it", zh: "增益 = 添加后的评分 − 添加前的评分" },
  decide: { en: "Draw the better graph", zh: "画出较好的那个图" },
  decideNote: { en: "Give all of its arcs, if it has any.", zh: "如果它有有向边，请全部画出。" },
} satisfies Messages;

type Arc = [from: string, to: string];

interface Scoring {
  records: Records;
  /** The arc to consider. Without one, the graph is scored as it stands. */
  arc?: Arc;
}

/** A climb whose only open move is to add the arc. */
async function weighArc(pgm: AnyEngine, { model, input }: Problem<BayesNetModel, Scoring>, arc: Arc) {
  const { columns } = input.records;
  const required = model.variables.flatMap(({ name, parents = [] }) => parents.map((from): Arc => [from, name]));
  const allowed = [...required, arc].map(String);
  const forbidden = columns
    .flatMap((from) => columns.map((to): Arc => [from, to]))
    .filter((pair) => allDifferent(pair) && !allowed.includes(String(pair)));
  const { trace, warnings } = await pgm.learnStructure(tableOf(input.records), { required, forbidden, explain: true });
  const kept = keepSteps(trace as Trace, ({ kind, indexes }) =>
    FAMILY.includes(kind)
      ? indexes[0] === arc[1]
      : ["scoredRows", "parameterCost", "addGain", "learnedArcs"].includes(kind),
  );
  return { trace: kept, warnings };
}

export const bicScore: Kind<BayesNetModel, Scoring> = {
  title: { en: "Scoring a graph by BIC", zh: "用 BIC 给图评分" },
  idea: {
    en: "Each variable has a term of its own: how well its parents predict it, less a charge for each free parameter of its table. Higher is better. An arc changes only the term of the variable that it points to.",
    zh: "每个变量各贡献一项：父节点对它的预测有多好，再按概率表的自由参数个数扣分。评分越高越好。添加一条有向边，只会改变它所指向的那个变量的评分。",
  },
  answers: "numbers",
  invent(dice, level) {
    const { roles, parents } = plans[level];
    const { told, columns } = drawStory(dice, roles);
    const records = drawCounts(dice, columns, 1, level === 3 ? 12 : 15);
    const arc: Arc = [columns[0].name, columns[columns.length - 1].name];
    return { ...told, model: bareNetwork(columns, parents), input: level === 1 ? { records } : { records, arc } };
  },
  solve(pgm, problem) {
    const { records, arc } = problem.input;
    return arc ? weighArc(pgm, problem, arc) : pgm.scoreStructure(problem.model, tableOf(records), { explain: true });
  },
  suits: ({ steps }) =>
    allDifferent(numbersOf(steps("familyFit"))) &&
    numbersOf(steps("addGain")).every((gain) => Math.abs(gain) >= LEAST_GAIN),
  write(working) {
    const { model, input, say, steps } = working;
    const { records, arc } = input;
    const graph = graphGiven(model);
    const families = steps("familyFit").map(({ indexes }) => FAMILY.flatMap((kind) => steps(kind, ...indexes)));
    const ending = arc
      ? [
          { ...list(say(words.compare), steps("addGain")), formulas: [say(words.gainRule)] },
          {
            ...list(say(words.decide), steps("learnedArcs")),
            note: say(words.decideNote),
            graph: { ...graph, arcs: [] },
          },
        ]
      : [list(say(words.total), steps("graphScore"))];
    return {
      task: arc ? say(words.gain, ...arc) : say(words.score),
      givens: [graph, countsGiven(working, records)],
      parts: [
        {
          ...list(say(words.cost), [...steps("scoredRows"), ...steps("parameterCost")]),
          note: say(words.costNote),
          formulas: [say(words.costRule)],
        },
        {
          ...list(arc ? say(words.both, arc[1]) : say(words.families), ...families),
          note: say(words.familyNote),
          formulas: [say(words.fitRule), say(words.scoreRule)],
        },
        ...ending,
      ],
    };
  },
};
