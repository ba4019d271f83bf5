/** Any result, as tables. */
import { css, html, nothing } from "lit";
import { type Block, type Cell, tabulate } from "../../../wasm/src/text/tabulate.js";
import type { Model } from "../../../wasm/src/types.js";
import { workbench as words } from "../../messages/workbench.js";
import type { Look } from "../../views/look.js";
import type { Result } from "./call.js";

const MOST_ROWS = 100;
const MOST_COLUMNS = 60;

function table(look: Look, { title, header, rows, named }: Block) {
  const write = (cell: Cell) =>
    typeof cell === "number"
      ? look.number(cell)
      : typeof cell === "boolean"
        ? look.say(cell ? words.yes : words.no)
        : (cell ?? "?");
  const line = (row: Cell[]) =>
    html`<tr>${row.slice(0, MOST_COLUMNS).map((cell, i) => (named && i === 0 ? html`<th scope="row">${write(cell)}</th>` : html`<td>${write(cell)}</td>`))}</tr>`;
  const heading = (cell: Cell) => (cell === "" ? html`<td></td>` : html`<th scope="col">${write(cell)}</th>`);
  const isCut = rows.length > MOST_ROWS || rows.some(({ length }) => length > MOST_COLUMNS);
  return html`<div class="block">
    ${title ? html`<h3><code>${title}</code></h3>` : nothing}
    <div class="scroll" role="group" tabindex="0" aria-label=${title || look.say(words.result)}><table>
      ${header ? html`<thead><tr>${header.slice(0, MOST_COLUMNS).map(heading)}</tr></thead>` : nothing}
      <tbody>${rows.slice(0, MOST_ROWS).map(line)}</tbody>
    </table></div>
    ${isCut ? html`<p class="hint">${look.say(words.cut)}</p>` : nothing}
  </div>`;
}

export function resultTables(look: Look, result: Result, model: Model | undefined) {
  return html`<div class="blocks">${tabulate(result, model).map((block) => table(look, block))}</div>`;
}

export const resultStyles = css`
  .blocks { display: flex; flex-wrap: wrap; align-items: start; gap: 16px 32px; }
  .block { min-width: 0; max-width: 100%; }
  .block h3 { margin-bottom: 2px; color: var(--accent); }
  .block .scroll { max-height: 35em; }
  .block table { border-collapse: collapse; }
  .block :is(th, td) { padding: 3px 14px 3px 0; border-bottom: 1px solid var(--rule); text-align: start; white-space: nowrap; }
  .block th { color: var(--muted); font-weight: 600; }
`;
