import { html, nothing } from "lit";
import type { Exercise } from "../../exercises/draw.js";
import { exercise as words } from "../../messages/exercise.js";
import type { Words } from "../../messages/words.js";
import { button } from "../../views/controls.js";
import { formula } from "../../views/formula.js";
import type { Look } from "../../views/look.js";
import { notice } from "../../views/notice.js";
import { describeWithPlace } from "../base/problems.js";
import { answersPanel } from "./answers-panel.js";
import type { Attempt, Typed } from "./attempt.js";
import { solutionPanel, summary } from "./outcome.js";

export const solutionModes = ["always", "after-attempt", "never"] as const;
export type SolutionMode = (typeof solutionModes)[number];

export interface Work {
  exercise: Exercise;
  attempt: Attempt;
  mode: SolutionMode;
  hints: boolean;
  hidesGraph: boolean;
  /** Why the last press did nothing. */
  remark: Words | undefined;
  error: unknown;
  onTyped(): void;
  /** Hears that the attempt has changed, or why it has not. */
  onChange(remark?: Words): void;
}

/** The cells, the buttons that act on them, and what those bring up. */
export function workPanel(look: Look, work: Work) {
  const { exercise, attempt, mode, hints, hidesGraph, remark, error, onTyped, onChange } = work;
  const maySee = mode === "always" || (mode === "after-attempt" && attempt.tried);
  const showsSolution = maySee && attempt.showsSolution;
  const showsIdea = hints && attempt.showsIdea;
  // Arithmetic is accepted as an answer, so a hint that shows it is as good as the solution.
  const arithmetic = hints && mode !== "never";

  const onAnswer = (id: string, answer: Typed[string]) => {
    attempt.type(id, answer);
    onTyped();
    onChange();
  };
  const check = () => {
    if (attempt.isEmpty) return onChange(words.nothingTyped);
    attempt.submitted = { ...attempt.typed };
    onChange();
  };
  const checkOnEnter = (event: KeyboardEvent) => {
    // An input method uses Enter to accept what it has composed. Safari shows that only by the key code.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    check();
  };
  const hint = () => {
    if (attempt.showsIdea) attempt.stuckAt = { ...attempt.typed };
    attempt.showsIdea = true;
    onChange();
  };
  const toggleSolution = () => {
    if (!maySee) return onChange(words.attemptFirst);
    attempt.showsSolution = !showsSolution;
    onChange();
  };

  const hinted = arithmetic ? attempt.hinted : undefined;
  const hintLabel = look.say(showsIdea && arithmetic ? words.nextHint : words.hint);
  const solutionLabel = look.say(showsSolution ? words.hideSolution : words.showSolution);
  return html`<div class="panel work">
      <div class="parts" @keydown=${checkOnEnter}>
        ${answersPanel(look, { exercise, attempt, hinted, showsFormulas: showsIdea, hidesGraph, onAnswer })}
      </div>
      <div class="row">
        ${button({ label: look.say(words.check), kind: "primary", onClick: check })}
        ${hints ? button({ label: hintLabel, disabled: showsIdea && !arithmetic, onClick: hint }) : nothing}
        ${mode === "never" ? nothing : button({ label: solutionLabel, onClick: toggleSolution })}
        <p class="hint typing">${look.say(words.typing)}</p>
      </div>
      <div class="said" role="status">
        ${remark ? html`<p class="summary">${look.say(remark)}</p>` : summary(look, exercise, attempt)}
        ${showsIdea ? html`<p class="note tip idea"><b>${look.say(words.hint)}</b> ${formula(exercise.idea)}</p>` : nothing}
      </div>
      ${error ? notice("error", describeWithPlace(error, look.language)) : nothing}
    </div>
    ${showsSolution ? solutionPanel(look, exercise) : nothing}`;
}
