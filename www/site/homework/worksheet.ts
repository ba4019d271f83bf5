import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { givensPanel } from "../../elements/exercise/givens-panel.js";
import { exerciseStyles } from "../../elements/exercise/styles.js";
import type { Exercise } from "../../exercises/draw.js";
import type { FullHomework } from "../../exercises/homework/homework.js";
import { problemFacts, sheetFacts, sheetTitle } from "../../exercises/homework/wording.js";
import { workingOf } from "../../exercises/working.js";
import { worksheet as words } from "../../messages/homework.js";
import { formula } from "../../views/formula.js";
import { writerFor } from "../../views/worked-steps.js";
import { CourseElement } from "../progress/course-element.js";
import { paperParts } from "./blanks.js";

/** Blocks, not grids, hold what a page may break inside. */
const styles = css`
  :host { box-sizing: border-box; max-width: 210mm; padding: clamp(12px, 5%, 15mm); border: 1px solid var(--rule); border-radius: 4px; font-size: 13px; }
  .frame { border-radius: 0; }
  .top, .number-line { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 16px; }
  .top { padding-bottom: 6px; border-bottom: 2px solid var(--ink); }
  .top h2 { min-width: 0; font: 600 1.9em / 1.25 var(--text); overflow-wrap: anywhere; }
  .who { display: flex; gap: 6px; align-items: end; margin: 22px 0 8px; }
  .who .rule { min-width: 2em; margin-inline-end: 10px; }
  .who .rule:nth-child(2) { flex: 2.5; }

  .task { margin-top: 22px; }
  .question { break-inside: avoid; }
  .question > * + * { margin-top: 8px; }
  .number-line { border-bottom: 1px solid var(--line); }
  .number-line h3 { font: 600 1.35em / 1.4 var(--text); }
  .story b { font-weight: 600; }
  .givens { gap: 8px 24px; }
  .network { zoom: 0.8; font-size: 15px; }
  .tables { gap: 8px 18px; }
  .matrix .scroll { max-height: none; }
  .matrix .ruled :is(th, td) { padding-block: 1px; }
  .facts { padding: 0; background: none; gap: 2px 28px; }

  .stage { margin-top: 12px; break-inside: avoid; }
  .ask b { margin-inline-end: 0.5em; font-weight: 600; }
  .blanks { display: grid; gap: 4px 8px; margin-top: 4px; }
  .lines .column { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(13em, var(--label) + 8em)), 1fr)); gap: 0 18px; }
  .lines .column:has(.drawn) { display: flex; flex-wrap: wrap; }
  .lines :is(.heading, .names) { grid-column: 1 / -1; width: 100%; }
  .columns .column { min-width: 0; padding: 4px 8px 8px; border: 1px solid var(--line); border-radius: 4px; direction: ltr; }
  @container (width >= 560px) {
    .columns { grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); }
    .columns.grid-backwards { direction: rtl; }
  }
  .blank p { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 6px; padding-top: 12px; }
  .key .blank p { padding-top: 3px; }
  .blank.drawn { display: flex; flex: 1 1 20em; flex-wrap: wrap; align-items: center; gap: 0 16px; min-width: 0; padding-top: 8px; }
  .drawn p { flex: 1 1 14em; }
  .rule { flex: 1; min-width: 5em; border-bottom: 1px solid var(--line); }
  .columns .rule { min-width: 3.5em; }
  .rule:empty::before { content: "\\a0"; }
  .filled { flex-basis: auto; min-width: 0; color: var(--accent); font-weight: 600; overflow-wrap: anywhere; }
  .options { display: flex; flex-wrap: wrap; gap: 4px 14px; padding-inline-start: 4px; }
  .options i { color: var(--muted); }

  .working { margin-top: 12px; padding-inline-start: 10px; border-inline-start: 2px solid var(--line); }
  .working .heading { margin-top: 4px; color: var(--muted); font-size: 0.93em; }
  .working :is(b, .heading) { display: block; font-weight: 600; break-after: avoid; }
  .working .formula { padding-inline-start: 1.5em; text-indent: -1.5em; font-size: 1.08em; break-inside: avoid; }

  @media print {
    :host { max-width: none; padding: 0 1px; border: 0; }
    .scroll { overflow: visible; }
    .sheet:not(.key) .task { break-inside: avoid; }
  }
`;

export interface Sheet {
  homework: FullHomework;
  exercises: readonly Exercise[];
  isKey: boolean;
}

/** A homework on paper, or its key. */
export class CourseWorksheet extends CourseElement {
  static override styles = [exerciseStyles, CourseElement.styles, styles];

  @property({ attribute: false }) sheet: Sheet | undefined;

  private working(exercise: Exercise) {
    const { look } = this;
    const writer = writerFor(look, exercise.solution);
    const sections = workingOf(exercise).map(
      ({ section, steps, hasReasons }) => html`<p class="heading">${writer.heading(section)}</p>
        ${hasReasons ? html`<p>${writer.note(section)}</p>` : nothing}
        ${writer.lines(steps, section.formula).map((line) => html`<p class="formula">${formula(line)}</p>`)}`,
    );
    return html`<div class="working"><b>${look.say(words.working)}</b>${sections}</div>`;
  }

  private problem(exercise: Exercise, i: number, isKey: boolean) {
    const { look } = this;
    return html`<div class="task">
      <div class="question">
        <div class="number-line"><h3>${i + 1}. ${exercise.title}</h3><span class="hint">${problemFacts(exercise)}</span></div>
        <p class="story">${exercise.story} <b>${exercise.task}</b></p>
        ${givensPanel(look, exercise.givens, () => true, `given-${i}`)}
      </div>
      ${paperParts(look, exercise, isKey)}
      ${isKey ? this.working(exercise) : nothing}
    </div>`;
  }

  protected override render() {
    if (!this.sheet) return nothing;
    const { look } = this;
    const { homework, exercises, isKey } = this.sheet;
    const who = [words.name, words.date, words.score].map(
      (label) => html`<span>${look.say(label)}</span><span class="rule"></span>`,
    );
    return html`<div class="frame sheet ${isKey ? "key" : ""}">
      <div class="top"><h2>${sheetTitle(homework, look.language, isKey)}</h2><p class="hint">${sheetFacts(homework, exercises, look.language)}</p></div>
      ${isKey ? nothing : html`<p class="who">${who}</p><p class="hint">${look.say(words.instructions)} ${look.say(words.onPaper)}</p>`}
      ${guard([exercises, isKey], () => exercises.map((exercise, i) => this.problem(exercise, i, isKey)))}
    </div>`;
  }
}
