import { html, nothing } from "lit";
import type { Cell, Exercise } from "../../exercises/draw.js";
import type { Group, Part } from "../../exercises/kind.js";
import { arithmeticOf, cellsOf } from "../../exercises/mark.js";
import { exercise as words } from "../../messages/exercise.js";
import { formula } from "../../views/formula.js";
import type { Look } from "../../views/look.js";
import type { Attempt, Typed } from "./attempt.js";
import { cellField, givenField } from "./cell-field.js";
import { indexesOf } from "./picks.js";

export interface AnswersProps {
  exercise: Exercise;
  attempt: Attempt;
  /** The cell to show the arithmetic of. */
  hinted: string | undefined;
  showsFormulas: boolean;
  /** The author has hidden the graph, so nodes are ticked in a list. */
  hidesGraph: boolean;
  onAnswer(id: string, answer: Typed[string]): void;
}

interface Note {
  id: string;
  kind: string;
  content: unknown;
}

/** What to say beside a cell. A wrong one after the first needs a note only if it has a diagnosis of its own. */
function notesOn(look: Look, { exercise, attempt, hinted }: AnswersProps, cell: Cell, id: string): Note[] {
  const notes: Note[] = [];
  const mark = attempt.markOf(cell.id);
  const isFirst = attempt.marked?.marks.firstError === cell.id;
  if (mark && (isFirst || mark.diagnosis || mark.verdict === "unreadable")) {
    const lead = formula(isFirst ? look.say(words.firstSlip, cell.label) : cell.label);
    notes.push({
      id: `${id}-why`,
      kind: isFirst ? "slip" : mark.verdict,
      content: html`<b>${lead}</b> ${mark.message}`,
    });
  }
  if (hinted === cell.id) {
    const arithmetic = arithmeticOf(exercise, cell, look.digits);
    const said = arithmetic
      ? html`<span class="formula">${formula(arithmetic)}</span>`
      : formula(look.say(words.startHere, cell.label));
    notes.push({ id: `${id}-hint`, kind: "tip", content: html`<b>${look.say(words.hint)}</b> ${said}` });
  }
  return notes;
}

/** The parts of the work, with their cells. */
export function answersPanel(look: Look, props: AnswersProps) {
  const { exercise, attempt, showsFormulas, hidesGraph, onAnswer } = props;
  const cells = cellsOf(exercise);
  const ids = new Map(cells.map((cell, i) => [cell, `cell-${i}`]));
  const isOnBoard = ({ board }: Cell) => board !== undefined && !(hidesGraph && board.picks === "nodes");
  const chosen = (cell: Cell) => indexesOf(cell, attempt.typed[cell.id], 0);

  const field = (cell: Cell) => {
    const id = ids.get(cell) as string;
    const notes = notesOn(look, props, cell, id);
    return [
      cellField(look, {
        cell,
        id,
        answer: attempt.typed[cell.id],
        mark: attempt.markOf(cell.id),
        isFirstSlip: notes.some(({ kind }) => kind === "slip"),
        notes: notes.map((note) => note.id),
        onBoard: isOnBoard(cell) ? { cells, chosen } : undefined,
        onAnswer: (answer) => onAnswer(cell.id, answer),
      }),
      notes.map(({ id, kind, content }) => html`<p class="note ${kind}" id=${id}>${content}</p>`),
    ];
  };
  const slot = (cells: Cell[]) => html`<div class="slot">${cells.map(field)}</div>`;
  const givenSlot = (cells: Cell[]) =>
    html`<div class="slot">${cells.map((cell) => givenField(look, exercise, cell))}</div>`;
  const group = ({ heading, slots, given }: Group<Cell>) =>
    html`<div class="group">${heading ? html`<p class="heading">${heading}</p>` : nothing}${slots.map(given ? givenSlot : slot)}</div>`;
  const cards = ({ heading, slots, given }: Group<Cell>) =>
    slots.flat().map(
      (cell, i) => html`<div class="slot card">
        ${heading && i === 0 ? html`<p class="heading">${heading}</p>` : nothing}
        ${given ? givenField(look, exercise, cell) : field(cell)}
      </div>`,
    );

  const part = ({ title, note, layout, groups, formulas = [] }: Part<Cell>, i: number) => {
    const rows = Math.max(...groups.map(({ slots, heading }) => slots.length + (heading ? 1 : 0)));
    const longest = Math.max(...groups.flatMap(({ slots }) => slots.flat().map(({ label }) => look.width(label))));
    const hasBoards = groups.some(({ slots, given }) => !given && slots.flat().some(isOnBoard));
    const across = groups.length > 4 ? "many" : `across-${groups.length}`;
    return html`<div class="part" role="group" aria-labelledby="part-${i}">
      <p class="title"><span class="count" aria-hidden="true">${i + 1}</span><span id="part-${i}">${title}</span></p>
      ${note ? html`<p class="hint">${note}</p>` : nothing}
      ${showsFormulas && formulas.length > 0 ? html`<div class="note tip rules">${formulas.map((line) => html`<p class="formula">${formula(line)}</p>`)}</div>` : nothing}
      <div
        class=${hasBoards ? "cards" : `cells ${layout} ${across}`}
        style="--rows: ${rows}; --label: ${longest}px"
      >${groups.map((each) => (hasBoards ? cards(each) : group(each)))}</div>
    </div>`;
  };
  return exercise.parts.map(part);
}
