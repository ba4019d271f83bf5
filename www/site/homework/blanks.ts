/** The parts of an exercise on paper: blanks to write in or, in a key, the answers. */
import { html, nothing } from "lit";
import { drawingOf } from "../../elements/exercise/graph-drawing.js";
import { hasBoard, indexesOf, picksOn } from "../../elements/exercise/picks.js";
import type { Cell, Exercise } from "../../exercises/draw.js";
import { takesLines } from "../../exercises/homework/wording.js";
import type { Group, Part } from "../../exercises/kind.js";
import { cellsOf } from "../../exercises/mark.js";
import { worksheet as words } from "../../messages/homework.js";
import { formula } from "../../views/formula.js";
import type { Look } from "../../views/look.js";
import { writerFor } from "../../views/worked-steps.js";

const MOST_COLUMNS = 4;

export function paperParts(look: Look, exercise: Exercise, isKey: boolean) {
  const writer = writerFor(look, exercise.solution);
  const cells = cellsOf(exercise);

  /** Edges and arcs are drawn on a copy of the graph. */
  const board = (cell: Cell) => {
    if (!hasBoard(cell) || !takesLines(cell)) return nothing;
    const drawing = drawingOf(look, cell.board.graph);
    const { lines } = picksOn(drawing, cell, cells, (each) => (isKey ? indexesOf(each, each.step.value, 1) : []));
    return drawing.picture(drawing.describe(lines), lines);
  };
  const answer = (cell: Cell, given: boolean) => {
    if (given || isKey)
      return html`<span class=${given ? "given" : "rule filled"}>${formula(writer.value(cell.step))}</span>`;
    if (cell.answer === "number" || takesLines(cell)) return html`<span class="rule"></span>`;
    const names = [
      ...cell.choices.map(([, text]) => text),
      ...(cell.answer === "names" ? [html`<i>${look.say(words.none)}</i>`] : []),
    ];
    return html`<span class="options">${names.map((name) => html`<span>${name}</span> `)}</span>`;
  };
  const blank = (cell: Cell, given = false) =>
    html`<div class="blank ${takesLines(cell) ? "drawn" : cell.answer}" data-step=${cell.id}>
      ${given ? nothing : board(cell)}<p><span class="formula">${formula(cell.label)} =</span> ${answer(cell, given)}</p>
    </div>`;
  const group = ({ heading, slots, given }: Group<Cell>) =>
    html`<div class="column">${heading ? html`<p class="heading">${heading}</p>` : nothing}${slots.flat().map((cell) => blank(cell, given))}</div>`;

  const part = ({ title, note, layout, groups }: Part<Cell>, i: number) => {
    const label = look.widest(groups.flatMap(({ slots }) => slots.flat().map((cell) => cell.label)));
    const isGrid = layout !== "list" && groups.length <= MOST_COLUMNS;
    return html`<div class="stage">
      <p class="ask"><b>(${i + 1}) ${title}</b> ${note ? html`<span class="hint">${note}</span>` : nothing}</p>
      <div class="blanks ${isGrid ? `columns ${layout}` : "lines"}" style="--columns: ${groups.length}; --label: ${label}px">${groups.map(group)}</div>
    </div>`;
  };
  return exercise.parts.map(part);
}
