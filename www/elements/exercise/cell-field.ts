import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Mark, Verdict } from "../../../wasm/src/types.js";
import type { Cell, Exercise } from "../../exercises/draw.js";
import { exercise, verdictNames } from "../../messages/exercise.js";
import type { Words } from "../../messages/words.js";
import { onText } from "../../views/controls.js";
import { formula } from "../../views/formula.js";
import type { Look } from "../../views/look.js";
import { writerFor } from "../../views/worked-steps.js";
import type { Typed } from "./attempt.js";
import { type BoardProps, board } from "./board.js";
import { hasBoard, indexesOf } from "./picks.js";

/** Strokes on a grid of 16 by 16. */
const icons: Record<Verdict, string> = {
  right: "M3 8.5 6.5 12 13 4.5",
  follows: "M3.5 3v4a2.5 2.5 0 0 0 2.5 2.5h7M10 6.5l3 3-3 3",
  wrong: "M4 4l8 8M12 4l-8 8",
  unreadable: "M5.5 5.5A2.5 2.5 0 1 1 8 8v2M8 13v.1",
};

export interface Field {
  cell: Cell;
  /** Unique within the element. */
  id: string;
  answer: Typed[string] | undefined;
  mark: Mark | undefined;
  isFirstSlip: boolean;
  /** The ids of the notes that are about it. */
  notes: string[];
  /** What its board needs, if the answer is picked on one. */
  onBoard: Pick<BoardProps, "cells" | "chosen"> | undefined;
  onAnswer(answer: Typed[string]): void;
}

function control(look: Look, { cell, id, answer, mark, notes, onBoard, onAnswer }: Field) {
  const describedBy = [...(mark ? [`${id}-mark`] : []), ...notes].join(" ") || nothing;
  const invalid = mark?.verdict === "wrong" || mark?.verdict === "unreadable";
  if (cell.answer === "number") {
    return html`<input
      type="text"
      id=${id}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid=${invalid}
      aria-describedby=${describedBy}
      .value=${live(String(answer ?? ""))}
      @input=${onText(onAnswer)}
    >`;
  }
  if (cell.answer === "name") {
    const options = [["", look.say(exercise.choose)], ...cell.choices];
    return html`<select
      id=${id}
      class=${answer ? "" : "unchosen"}
      aria-invalid=${invalid}
      aria-describedby=${describedBy}
      @change=${onText(onAnswer)}
    >${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === (answer ?? ""))}>${text}</option>`)}</select>`;
  }
  // The empty set has a box of its own, since no pick at all is a blank.
  const isEmptySet = Array.isArray(answer) && answer.length === 0;
  const none = (text: Words) =>
    html`<label><input type="checkbox" .checked=${live(isEmptySet)} @change=${() => onAnswer(isEmptySet ? "" : [])}><i>${look.say(text)}</i></label>`;
  const onPick = (choices: number[]) => onAnswer(choices.length > 0 ? choices.map((i) => cell.choices[i][0]) : "");
  if (onBoard && hasBoard(cell)) {
    const box = html`<div class="ticks">${none(exercise.emptySet)}</div>`;
    return html`<div class="board" id=${id} role="group" tabindex="-1" aria-labelledby="${id}-label" aria-describedby=${describedBy}>
      ${board(look, { ...onBoard, cell, isEmptySet, none: box, onPick })}
    </div>`;
  }
  const ticked = indexesOf(cell, answer, 0);
  const toggle = (i: number) => onPick(ticked.includes(i) ? ticked.filter((other) => other !== i) : [...ticked, i]);
  return html`<div class="ticks" id=${id} role="group" tabindex="-1" aria-labelledby="${id}-label" aria-describedby=${describedBy}>
    ${cell.choices.map(
      ([value, text], i) =>
        html`<label><input type="checkbox" value=${value} .checked=${live(ticked.includes(i))} @change=${() => toggle(i)}>${text}</label>`,
    )}
    ${none(exercise.none)}
  </div>`;
}

/** One cell: its quantity, its mark, and the control that takes its kind of answer. */
export function cellField(look: Look, field: Field) {
  const { cell, id, mark } = field;
  const name = formula(cell.label);
  const badge = (verdict: Verdict) =>
    html`<span class="mark" id="${id}-mark"><svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icons[verdict]} /></svg>${look.say(verdictNames[verdict])}</span>`;
  return html`<div class="field ${cell.answer} ${mark?.verdict ?? ""} ${field.isFirstSlip ? "first" : ""}" data-step=${cell.id}>
    <div class="above">
      ${cell.answer === "names" ? html`<span class="formula" id="${id}-label">${name}</span>` : html`<label class="formula" for=${id}>${name}</label>`}
      ${mark ? badge(mark.verdict) : nothing}
    </div>
    ${control(look, field)}
  </div>`;
}

export function givenField(look: Look, { solution }: Exercise, { label, step, answer }: Cell) {
  return html`<div class="field given">
    <div class="above"><span class="formula">${formula(label)}</span></div>
    <span class="value">${answer === "number" ? look.number(step.value) : writerFor(look, solution).value(step)}</span>
  </div>`;
}
