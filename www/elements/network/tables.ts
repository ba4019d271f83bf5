/** One table of a draft, shown or edited: a conditional table, a gate's parameters or a factor. */
import { html, nothing } from "lit";
import { common } from "../../messages/common.js";
import { network } from "../../messages/network.js";
import { formula } from "../../views/formula.js";
import type { Look } from "../../views/look.js";
import { type Entry, type MatrixProblem, matrixEditor } from "../../views/matrix-editor.js";
import { subscript } from "../../views/subscript.js";
import { condition, conditional } from "./conditional-table.js";
import { type Draft, inRows, isDirected, isGate, statesOf, type Table } from "./scene/draft.js";

const MOST_ROWS = 1000;

/** An error or a warning, with the path at which the engine placed it. */
export interface Complaint {
  kind: MatrixProblem["kind"];
  path: string;
  message: string;
}

/** The index of the table in which a path lies, and the rest of the path. */
export function placeOf(path: string): { index: number; field: string; indexes: number[] } | undefined {
  const match = /^model\.(?:variables|factors)\[(\d+)\]\.(?:table|values|energies|sigmoid|noisyOr)\.?(\w*)(.*)$/.exec(
    path,
  );
  return match
    ? { index: Number(match[1]), field: match[2], indexes: (match[3].match(/\d+/g) ?? []).map(Number) }
    : undefined;
}

/** "P(Rain | Cloudy)", or "φ₁(A, B)" or "E₁(A, B)", numbered as in the worked steps. */
export function tableName(draft: Draft, table: Table): string {
  const { scope, kind } = table;
  if (isDirected(draft)) return conditional(scope[scope.length - 1], scope.slice(0, -1));
  const number = subscript(draft.tables.indexOf(table) + 1);
  return `${kind === "energies" ? "E" : "φ"}${number}(${scope.join(", ")})`;
}

/** The headings of a table's entries. `cell` names one for a screen reader. */
function grid(draft: Draft, { scope, entries }: Table) {
  const [corner, last] = [scope.slice(0, -1), scope.at(-1)];
  const states = last === undefined ? [""] : statesOf(draft, last);
  const parents = corner.map((name) => ({ states: statesOf(draft, name) }));
  const shown = inRows(entries.slice(0, MOST_ROWS * states.length), states.length);
  const rows = shown.map((_, row) => condition(parents, row));
  const given = (row: number) => corner.map((name, i) => `${name} = ${rows[row]?.[i]}`);
  const own = (column: number) => `${last} = ${states[column]}`;
  return {
    corner,
    rows,
    columns: isDirected(draft) || last === undefined ? states : states.map((_, column) => own(column)),
    entries: shown,
    rowName: (row: number) => (row < rows.length ? given(row).join(", ") : `#${row + 1}`),
    cell: (row: number, column: number) =>
      isDirected(draft) ? conditional(own(column), given(row)) : [...given(row), own(column)].join(", "),
  };
}

function parameters(look: Look, { scope, kind, entries }: Table) {
  const [first, rest] = kind === "sigmoid" ? [network.bias, network.weight] : [network.leak, network.strength];
  const names = [look.say(first), ...scope.slice(0, -1).map((name) => look.say(common.placed, look.say(rest), name))];
  const rows = names.map((name) => [name]);
  const rowName = (row: number) => names[row];
  return { rows, columns: [], entries: entries.map((entry): Entry[] => [entry]), rowName, cell: rowName };
}

export interface TableView {
  id: string;
  draft: Draft;
  table: Table;
  /** Those that are about this table. */
  complaints?: readonly Complaint[];
  /** Hears the typing in an entry, by its place in `table.entries`. Without this, the table is only shown. */
  onInput?(at: number, text: string): void;
}

export function tableView(look: Look, { id, draft, table, complaints = [], onInput }: TableView) {
  const name = tableName(draft, table);
  if (
    table.kind === "none" ||
    (statesOf(draft, table.scope[table.scope.length - 1]).length === 0 && table.scope.length > 0)
  )
    return html`<p class="hint">${look.say(network.noNumbers, name)}</p>`;
  const { rowName, cell, ...matrix } = isGate(table) ? parameters(look, table) : grid(draft, table);
  const width = matrix.entries[0].length;
  const problem = ({ kind, path, message }: Complaint): MatrixProblem => {
    const { field = "", indexes = [] } = placeOf(path) ?? {};
    const at = isGate(table) ? (field ? (indexes[0] ?? -1) + 1 : undefined) : indexes[0];
    const isFlat = table.kind !== "table" && at !== undefined;
    const [row, column] = isFlat ? [Math.floor(at / width), at % width] : indexes;
    const where = row === undefined ? "" : rowName(row);
    return { kind, row, column, message: where ? look.say(common.placed, where, message) : message };
  };
  const rowCount = table.entries.length / width;
  const child = table.scope[table.scope.length - 1];
  const rule = { sigmoid: network.sigmoidRule, noisyOr: network.noisyOrRule, energies: network.energyRule }[
    table.kind as string
  ];
  return html`${matrixEditor(look, {
    ...matrix,
    id,
    caption: html`<span class="formula">${isDirected(draft) ? name : formula(name)}</span>`,
    problems: complaints.map(problem),
    edit: onInput && { label: cell, onInput: (row, column, text) => onInput(row * width + column, text) },
  })}
  ${rule ? html`<p class="hint rule">${look.say(rule, `${child} = ${statesOf(draft, child)[1]}`)}</p>` : nothing}
  ${rowCount > MOST_ROWS ? html`<p class="hint">${look.say(network.moreRows, MOST_ROWS, rowCount)}</p>` : nothing}`;
}
