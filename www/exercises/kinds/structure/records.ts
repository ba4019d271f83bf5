/** Tables of discrete data: drawing them, showing them, and finding the steps that count them. */
import type { BayesNetModel, TraceStep } from "../../../../wasm/src/types.js";
import type { Messages } from "../../../messages/words.js";
import type { Dice } from "../../dice.js";
import type { Given, Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";

/** Each row occurs as often as its count says. `null` is an empty cell. */
export interface Records {
  columns: string[];
  rows: (string | null)[][];
  counts: number[];
}

export interface Column {
  name: string;
  states: string[];
}

/** The engine sorts a column's states. These have the same order in both languages. */
const answers = ["no 否", "yes 是"].map(bothNames);
const GROUPS = ["A", "B", "C"];

/** A group of three, two causes, their effect, and what follows from that. */
const stories = [
  {
    text: { en: "A factory keeps a record of each part that it makes.", zh: "工厂为生产的每个零件都留了一条记录。" },
    names: ["Line 生产线", "Night 夜班", "Rushed 赶工", "Faulty 次品", "Returned 退货"],
  },
  {
    text: { en: "A school keeps a record of each student who sat an exam.", zh: "学校为每名考生都留了一条记录。" },
    names: ["Class 班级", "Tutored 有辅导", "Revised 复习过", "Passed 及格", "Happy 满意"],
  },
  {
    text: { en: "A bus company keeps a record of each trip.", zh: "公交公司为每个班次都留了一条记录。" },
    names: ["Route 线路", "Rain 下雨", "Peak 高峰", "Late 晚点", "Complaint 投诉"],
  },
];
const ROLES = ["group", "cause", "otherCause", "effect", "sequel"] as const;
export type Role = (typeof ROLES)[number];

const words = {
  counts: { en: "Numbers of records", zh: "记录条数" },
  records: { en: "Records", zh: "记录" },
  times: { en: "Times", zh: "次数" },
} satisfies Messages;

export function drawStory(dice: Dice, roles: readonly Role[]) {
  const story = dice.pick(stories);
  const names = roles.map((role) => bothNames(story.names[ROLES.indexOf(role)]));
  const columns = names.map(({ en }, j) => ({
    name: en,
    states: roles[j] === "group" ? GROUPS : answers.map((answer) => answer.en),
  }));
  return { told: { story: story.text, chinese: chineseOf([...names, ...answers]) }, columns };
}

/** Every joint state. The last column changes fastest. */
export function combinations(columns: readonly Column[]): string[][] {
  return columns.reduce<string[][]>((rows, { states }) => rows.flatMap((row) => states.map((s) => [...row, s])), [[]]);
}

/** A count for every joint state. The share of yes in the last column rises from each row of the table to the next. */
export function drawCounts(dice: Dice, columns: readonly Column[], least: number, most: number): Records {
  const pairs = combinations(columns.slice(0, -1)).map(() => [dice.between(least, most), dice.between(least, most)]);
  pairs.sort(([noA, yesA], [noB, yesB]) => yesA * noB - yesB * noA);
  return { columns: columns.map(({ name }) => name), rows: combinations(columns), counts: pairs.flat() };
}

/** The table for the engine. The repeats come last, so that each row keeps its number in the steps. */
export function tableOf({ columns, rows, counts }: Records) {
  return { columns, rows: [...rows, ...rows.flatMap((row, i) => Array<typeof row>(counts[i] - 1).fill(row))] };
}

/** The records of `drawCounts`, with the last column across the top. */
export function countsGiven({ say }: Pick<Working, "say">, { columns, rows, counts }: Records): Given {
  const starts = [...rows.keys()].filter((i) => i % 2 === 0);
  return {
    type: "table",
    caption: say(words.counts),
    corner: columns.slice(0, -1),
    rows: starts.map((i) => rows[i].slice(0, -1).map(String)),
    columns: rows.slice(0, 2).map((row) => `${columns.at(-1)} = ${row.at(-1)}`),
    entries: starts.map((i) => counts.slice(i, i + 2)),
  };
}

/** The records one under another. */
export function rowsGiven({ say }: Pick<Working, "say">, records: Records, label: (row: number) => string): Given {
  const { columns, rows, counts } = records;
  const repeats = counts.some((count) => count > 1);
  return {
    type: "table",
    caption: say(words.records),
    rows: rows.map((_, i) => [label(i + 1)]),
    columns: repeats ? [...columns, say(words.times)] : columns,
    entries: rows.map((row, i) => [...row.map((cell) => cell ?? "?"), ...(repeats ? [counts[i]] : [])]),
  };
}

/** A network with no numbers. `parents` has, for each column, the indexes of its parents. */
export function bareNetwork(columns: readonly Column[], parents: readonly (readonly number[])[]): BayesNetModel {
  const variables = columns.map((column, j) => ({ ...column, parents: parents[j].map((i) => columns[i].name) }));
  return { type: "bayes-net", variables };
}

export function graphGiven({ variables }: BayesNetModel): Given & { type: "graph" } {
  const names = variables.map(({ name }) => name);
  return {
    type: "graph",
    nodes: names.map((name) => ({ name })),
    arcs: variables.flatMap(({ parents = [] }, to) =>
      parents.map((name): [number, number] => [names.indexOf(name), to]),
    ),
  };
}

/** The variable whose table a step of `fitParameters` belongs to. */
export const ownerOf = ({ indexes }: TraceStep) => indexes[0]?.split("=")[0];

/** For each row of a variable's learned table: its counts, their total, and the entry of the state `asked`. */
export function tableLines({ steps }: Pick<Working, "steps">, name: string, asked: string): TraceStep[][] {
  const own = (kind: string) => steps(kind).filter((step) => ownerOf(step) === name);
  const [counts, totals] = [own("familyCount"), own("parentCount")];
  const entries = [...steps("fittedRoot", `${name}=${asked}`), ...steps("fittedEntry", `${name}=${asked}`)];
  const width = counts.length / totals.length;
  return totals.map((total, row) => [...counts.slice(row * width, (row + 1) * width), total, entries[row]]);
}
