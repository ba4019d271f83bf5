import { css, html } from "lit";
import { kindsOf, titleOf } from "../../exercises/catalogue.js";
import type { Level } from "../../exercises/kind.js";
import { type Lesson, lessons, units } from "../../lessons/syllabus.js";
import { exercise } from "../../messages/exercise.js";
import { progress as words } from "../../messages/progress.js";
import { CourseElement } from "./course-element.js";
import { isSolved } from "./entries.js";
import { levels } from "./journal.js";
import { standingSign, standingStyles, standingText } from "./standing.js";

const styles = css`
  .frame { gap: 20px; }
  .total { padding: 14px 16px; border-radius: 8px; background: var(--wash); }
  .total b { font-size: 1.15em; font-weight: 600; }
  .bar { height: 8px; border-radius: 4px; overflow: hidden; background: var(--rule); }
  .bar div { height: 100%; background: var(--right); }
  .legend { gap: 4px 16px; }
  .legend span { display: inline-flex; align-items: center; gap: 5px; }
  h2 { font: 600 1.35em var(--text); }
  .lessons { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20em), 1fr)); gap: 12px; }
  .lesson { padding: 10px 8px 8px 14px; border: 1px solid var(--rule); border-radius: 8px; break-inside: avoid; }
  h3 { display: flex; align-items: baseline; gap: 8px; padding-inline-end: 8px; }
  .number { color: var(--highlight); }
  a { text-decoration: none; }
  h3 a:hover { text-decoration: underline; }
  table { width: 100%; border-collapse: collapse; font-size: 0.93em; }
  th, td { padding: 0; font-weight: 400; }
  thead th { width: 3.2em; padding-top: 4px; color: var(--muted); font-size: 0.85em; white-space: nowrap; }
  thead th:first-child { width: auto; text-align: end; }
  tbody th { padding-block: 4px; line-height: 1.3; text-align: start; }
  tbody tr { border-top: 1px solid var(--rule); }
  td a { display: flex; align-items: center; justify-content: center; gap: 3px; min-height: 32px; border-radius: 5px; color: var(--muted); }
  td a:hover { background: var(--accent-wash); }
`;

/** Every lesson's kinds and levels, each a link to its practice. */
export class CourseProgress extends CourseElement {
  static override styles = [CourseElement.styles, standingStyles, styles];

  private lessonCard(lesson: Lesson) {
    const { look } = this;
    const page = `lessons/${lesson.slug}.html`;
    const cell = (kind: string, level: Level) => {
      const standing = this.journal.standing(kind, level);
      const what = `${titleOf(kind, look.language)} · ${look.say(exercise.level, level)}`;
      const label = look.say(words.named, what, standingText(look, standing));
      return html`<td><a href="${page}?kind=${kind}&level=${level}#exercises" aria-label=${label} title=${label}>${standingSign(standing)}${standing.solved > 1 ? standing.solved : ""}</a></td>`;
    };
    const row = (kind: string) =>
      html`<tr data-kind=${kind}><th scope="row">${titleOf(kind, look.language)}</th>${levels.map((level) => cell(kind, level))}</tr>`;
    return html`<div class="lesson">
      <h3><span class="number">${lessons.indexOf(lesson) + 1}</span><a id=${lesson.slug} href=${page}>${look.say(lesson.title)}</a>
        <course-tally class="push" lesson=${lesson.slug}></course-tally></h3>
      <table aria-labelledby=${lesson.slug}>
        <thead><tr><th scope="col">${look.say(words.level)}</th>${levels.map((level) => html`<th scope="col">${level}</th>`)}</tr></thead>
        <tbody>${kindsOf(lesson.slug).map(row)}</tbody>
      </table>
    </div>`;
  }

  protected override render() {
    const { look, journal } = this;
    const { done, of } = journal.tally(lessons.flatMap(({ slug }) => kindsOf(slug)));
    const solved = journal.store.entries.filter((entry) => entry.type === "work" && isSolved(entry)).length;
    const legend = [
      [words.untried, { started: 0, solved: 0 }],
      [words.started, { started: 1, solved: 0 }],
      [words.fullMarks, { started: 1, solved: 1 }],
    ] as const;
    return html`<div class="frame stack">
      <div class="total stack">
        <p class="row"><b>${look.say(words.tally, done, of)}</b><span class="push hint">${look.say(words.problemsSolved, solved)}</span></p>
        <div class="bar"><div style="width: ${(100 * done) / of}%"></div></div>
        <p class="row hint legend">${legend.map(([text, standing]) => html`<span>${standingSign(standing)}${look.say(text)}</span>`)}</p>
      </div>
      <course-backup class="no-print"></course-backup>
      ${units.map(
        (unit) => html`<div class="stack">
          <h2>${look.say(unit.title)}</h2>
          <div class="lessons">${unit.lessons.map((lesson) => this.lessonCard(lesson))}</div>
        </div>`,
      )}
    </div>`;
  }
}
