/** What is shown under the cells: the score, and the worked solution. */
import { html, nothing } from "lit";
import type { Cell, Exercise } from "../../exercises/draw.js";
import { cellsOf } from "../../exercises/mark.js";
import { workingOf } from "../../exercises/working.js";
import { exercise as words } from "../../messages/exercise.js";
import { formula } from "../../views/formula.js";
import type { Look } from "../../views/look.js";
import { writerFor } from "../../views/worked-steps.js";
import type { Attempt } from "./attempt.js";
import { drawingOf } from "./graph-drawing.js";
import { type BoardCell, hasBoard, indexesOf, picksOn } from "./picks.js";

export function summary(look: Look, exercise: Exercise, { marked, edited }: Attempt) {
  if (!marked) return nothing;
  if (edited.size > 0) return html`<p class="summary">${look.say(words.changed)}</p>`;
  const { score, outOf, verdicts, firstError } = marked.marks;
  const all = Object.values(verdicts).map(({ verdict }) => verdict);
  const unreadable = all.filter((verdict) => verdict === "unreadable").length;
  const slip = cellsOf(exercise).find(({ id }) => id === firstError);
  const sentences = [
    score === outOf && look.say(words.allRight),
    slip && look.say(words.slipAt, slip.label),
    all.includes("follows") && look.say(words.following),
    unreadable > 0 && look.say(words.unreadable, unreadable),
    all.length < outOf && look.say(words.blank, outOf - all.length),
  ];
  const space = look.language === "zh" ? "" : " ";
  return html`<p class="summary"><b class=${score === outOf ? "full" : ""}>${look.say(words.score, score, outOf)}</b>${space}${formula(sentences.filter(Boolean).join(space))}</p>`;
}

/** A cell's right answer, on its graph. */
function solvedBoard(look: Look, cell: BoardCell, cells: readonly Cell[], said: string) {
  const drawing = drawingOf(look, cell.board.graph);
  const { lines, nodes } = picksOn(drawing, cell, cells, (each) => indexesOf(each, each.step.value, 1));
  return html`<div class="solved">${drawing.picture(said, lines, nodes)}<p class="hint" aria-hidden="true">${formula(cell.label)}</p></div>`;
}

export function solutionPanel(look: Look, exercise: Exercise) {
  const { solution, parts } = exercise;
  const writer = writerFor(look, solution);
  const cells = parts.flatMap(({ groups }) => groups.flatMap(({ slots }) => slots.flat()));
  const boards = cells.filter(hasBoard);
  const sections = workingOf(exercise).map(({ section, steps, hasReasons }) => {
    const note = hasReasons && writer.note(section);
    const drawn = boards.filter(({ step }) => steps.includes(step));
    const pictures = drawn.map((cell) => solvedBoard(look, cell, cells, `${cell.label} = ${writer.value(cell.step)}`));
    return html`<div>
      <p class="heading">${writer.heading(section)}</p>
      ${note ? html`<p class="reason">${note}</p>` : nothing}
      ${writer.lines(steps, section.formula).map((line) => html`<p class="formula">${formula(line)}</p>`)}
      ${pictures.length > 0 ? html`<div class="cards">${pictures}</div>` : nothing}
    </div>`;
  });
  return html`<div class="panel solution stack" role="group" aria-labelledby="solution">
    <p class="title" id="solution">${look.say(words.solution)}</p>
    ${sections}
  </div>`;
}
