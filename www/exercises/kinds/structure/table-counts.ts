import type { BayesNetModel, Trace } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import { keepSteps } from "../../keep-steps.js";
import { type Given, type Kind, list } from "../../kind.js";
import { allAlike, numbersOf } from "../../pencil.js";
import {
  bareNetwork,
  type Column,
  combinations,
  countsGiven,
  drawCounts,
  drawStory,
  graphGiven,
  ownerOf,
  type Records,
  rowsGiven,
  tableLines,
  tableOf,
} from "./records.js";

/** `asked` has the columns whose tables are to be learned. */
const plans = {
  1: { roles: ["cause", "effect"], parents: [[], [0]], asked: [0, 1] },
  2: { roles: ["cause", "otherCause", "effect"], parents: [[], [], [0, 1]], asked: [2] },
  3: { roles: ["group", "effect", "sequel"], parents: [[], [0], [1]], asked: [1, 2] },
} as const;

const words = {
  plain: {
    en: "Learn both tables of the network from the records, by maximum likelihood.",
    zh: "用最大似然估计，由这些记录学习网络的两张概率表。",
  },
  added: {
    en: "Learn the table of {0} from the records. Add the pseudocount α to every count when you divide, but give the counts N as they are in the records.",
    zh: "由这些记录学习“{0}”的概率表。相除时给每个计数加上伪计数 α；填写计数 N 时不要加。",
  },
  spread: {
    en: "Learn the tables of {0} and {1} from the counts. Spread the equivalent sample size evenly over the cells of each table, as its pseudocount α. Give the counts N without it.",
    zh: "由这些计数学习“{0}”和“{1}”的概率表。把等价样本量平均分给每张表的各个单元格，作为该表的伪计数 α；填写计数 N 时不要加上它。",
  },
  pseudocount: { en: "Pseudocount", zh: "伪计数" },
  sampleSize: { en: "Equivalent sample size", zh: "等价样本量" },
  table: { en: "The table of {0}", zh: "“{0}”的概率表" },
  note: {
    en: "N(…) counts the records with those states. N[{0}] is the total for one row of the table, and P′ is the learned probability.",
    zh: "N(…) 是具有这些取值的记录条数，N[{0}] 是概率表中一行的计数之和，P′ 是学到的概率。",
  },
} satisfies Messages;

interface Counting {
  records: Records;
  asked: string[];
  pseudocount: number;
  equivalentSampleSize: number;
}

/** Single records. The last column tends to agree with one of the others. */
function drawRows(dice: Dice, columns: readonly Column[], count: number): Records {
  const causes = combinations(columns.slice(0, -1));
  const { states } = columns[columns.length - 1];
  const rows = Array.from({ length: count }, () => {
    const row = dice.pick(causes);
    return [...row, dice.pick([...row, ...states])];
  });
  return { columns: columns.map(({ name }) => name), rows, counts: rows.map(() => 1) };
}

export const tableCounts: Kind<BayesNetModel, Counting> = {
  title: { en: "Learning tables by counting", zh: "用计数学习概率表" },
  idea: {
    en: "Each row of a table is learned by itself. Take only the records with that row's states of the parents, and find the share that have each state of the child. A pseudocount is added to every cell, so the row's total grows by one for each state.",
    zh: "概率表的每一行都单独学习：只看父节点取值与该行相符的记录，求其中子节点各个取值所占的比例。伪计数要加到每个单元格上，所以子节点有几个取值，该行的总数就要加几份。",
  },
  answers: "numbers",
  invent(dice, level) {
    const { roles, parents, asked } = plans[level];
    const { told, columns } = drawStory(dice, roles);
    const input = {
      records: level === 3 ? drawCounts(dice, columns, 1, 9) : drawRows(dice, columns, level === 1 ? 10 : 12),
      asked: asked.map((j) => columns[j].name),
      pseudocount: level === 2 ? dice.pick([0.5, 1, 2]) : 0,
      equivalentSampleSize: level === 3 ? dice.pick([3, 6, 12]) : 0,
    };
    return { ...told, model: bareNetwork(columns, parents), input };
  },
  async solve(pgm, { model, input: { records, asked, ...prior } }) {
    const { trace, warnings } = await pgm.fitParameters(model, tableOf(records), { ...prior, explain: true });
    return { trace: keepSteps(trace as Trace, (step) => asked.includes(ownerOf(step))), warnings };
  },
  suits({ input, steps }) {
    // A pseudocount shows its worth on a state that never occurs.
    const hasZero = numbersOf(steps("familyCount")).includes(0);
    return (
      numbersOf(steps("parentCount")).every((total) => total >= 2) &&
      hasZero === input.pseudocount > 0 &&
      !allAlike(numbersOf(steps("fittedEntry").filter((_, i) => i % 2 === 1))) &&
      // An even row would hide a mix-up of the two states.
      numbersOf(steps("fittedEntry")).at(-1) !== 0.5
    );
  },
  write(working) {
    const { model, input, say, steps } = working;
    const { records, asked, pseudocount, equivalentSampleSize } = input;
    const yes = String(model.variables.at(-1)?.states?.[1]);
    const givens: Given[] = [
      graphGiven(model),
      equivalentSampleSize > 0 ? countsGiven(working, records) : rowsGiven(working, records, String),
    ];
    if (pseudocount > 0) givens.push({ type: "fact", label: say(words.pseudocount), items: [`α = ${pseudocount}`] });
    if (equivalentSampleSize > 0) {
      givens.push({ type: "fact", label: say(words.sampleSize), items: [String(equivalentSampleSize)] });
    }
    const task = equivalentSampleSize > 0 ? words.spread : pseudocount > 0 ? words.added : words.plain;
    const parts = asked.map((name, i) => {
      const lines = [steps("addedCount", name), ...tableLines(working, name, yes)].filter((line) => line.length > 0);
      return {
        ...list(say(words.table, name), ...lines),
        ...(i === 0 && { note: say(words.note, name) }),
        formulas: [task === words.plain ? `P′ = N / N[${name}]` : `P′ = (N + α) / (N[${name}] + 2α)`],
      };
    });
    return { task: say(task, ...asked), givens, parts };
  },
};
