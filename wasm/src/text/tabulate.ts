/** Lays any result out as tables. The workbench and the command line draw them. */
import type { Model } from "../types.js";

export type Cell = string | number | boolean | null;

export interface Block {
  /** The field of the result. The block of its single values has none. */
  title: string;
  header?: Cell[];
  rows: Cell[][];
  /** Whether the first cell of each row names it. */
  named: boolean;
}

/** These have views of their own. */
const SHOWN_APART = ["warnings", "trace", "model", "state", "text"];
/** Their rows, or their entries, run over the states. */
const FROM_STATES = ["expectedTransitions", "counts", "fundamental"];
const BY_STATE = [
  "probabilities",
  "logAlpha",
  "logBeta",
  "logDelta",
  "scores",
  "distributions",
  "history",
  ...FROM_STATES,
];
const OF_STATES = ["distribution", "longRun", "returnTimes", "times", "never", "shares"];

const isCell = (value: unknown): value is Cell => typeof value !== "object" || value === null;
const isList = (value: unknown): value is unknown[] => Array.isArray(value) || ArrayBuffer.isView(value);
const isFlatRecord = (value: unknown) =>
  !isCell(value) && !isList(value) && Object.values(value as object).every(isCell);

/** One row for each value, after the keys that lead to it. */
function leaves(value: unknown, keys: Cell[]): Cell[][] {
  if (isCell(value)) return [[...keys, value]];
  if (isList(value) && value.every(isCell)) return [[...keys, ...value]];
  return Object.entries(value as object).flatMap(([key, item]) =>
    leaves(item, [...keys, isList(value) ? Number(key) + 1 : key]),
  );
}

function headingsOf(
  field: string,
  result: Record<string, unknown>,
  states: Cell[] | undefined,
  symbols: Cell[] | undefined,
) {
  const { columns, classes, targets } = result as Record<string, Cell[] | undefined>;
  if (field === "rows" || field === "centers") return { header: columns };
  if (field === "symbolProbabilities") return { header: symbols };
  if (field === "confusion") return { header: classes, side: classes };
  if (field === "probabilities" && targets) return { header: targets.map(String), side: states };
  if (field === "probabilities" && classes) return { header: classes };
  return {
    header: BY_STATE.includes(field) ? states : undefined,
    side: FROM_STATES.includes(field) ? states : undefined,
  };
}

/** `given` is the model that the call was made on. It has the names of the states. */
export function tabulate(result: Record<string, unknown>, given?: Model): Block[] {
  const { states, symbols } = Object(result.model ?? given) as Record<string, Cell[] | undefined>;
  const singles: Cell[][] = [];
  const blocks: Block[] = [];
  for (const [title, value] of Object.entries(result)) {
    if (SHOWN_APART.includes(title) || (title === "columns" && result.rows)) continue;
    if (isCell(value)) singles.push([title, value]);
    else if (isList(value) && value.every(isCell)) {
      const header = OF_STATES.includes(title) && states?.length === value.length ? states : undefined;
      if (value.length === 0) singles.push([title, "∅"]);
      else blocks.push({ title, ...(header && { header }), rows: [[...value]], named: false });
    } else if (isList(value) && value.every((row) => isList(row) && row.every(isCell))) {
      const rows = value as Cell[][];
      const { header, side } = headingsOf(title, result, (result.contexts as Cell[]) ?? states, symbols);
      const nameOf = (i: number) => (side?.length === rows.length ? side[i] : i + 1);
      const fits = header?.length === rows[0].length;
      blocks.push({
        title,
        ...(fits && { header: ["", ...header] }),
        rows: rows.map((row, i) => [nameOf(i), ...row]),
        named: true,
      });
    } else if (isList(value) && value.every(isFlatRecord)) {
      const records = value as Record<string, Cell>[];
      const keys = [...new Set(records.flatMap(Object.keys))];
      const rows = records.map((record, i) => [i + 1, ...keys.map((key) => record[key] ?? "")]);
      blocks.push({ title, header: ["", ...keys], rows, named: true });
    } else blocks.push({ title, rows: leaves(value, []), named: true });
  }
  return [{ title: "", rows: singles, named: true }, ...blocks].filter(({ rows }) => rows.length > 0);
}
