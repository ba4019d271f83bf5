import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { describeWithPlace } from "../../elements/base/problems.js";
import type { PgmAnswerDetail, PgmMarkedDetail } from "../../elements/exercise/exercise.js";
import type { Exercise } from "../../exercises/draw.js";
import type { FullHomework } from "../../exercises/homework/homework.js";
import { namesHomework, readLink, writeQuery } from "../../exercises/homework/link.js";
import { marksIn, problemFacts, sheetFacts } from "../../exercises/homework/wording.js";
import { homework as words, worksheet } from "../../messages/homework.js";
import { notice } from "../../views/notice.js";
import { idOf } from "../progress/journal.js";
import { storageNotices } from "../progress/saving.js";
import { standingSign, standingStyles } from "../progress/standing.js";
import { DrawingElement } from "./drawing-element.js";

const styles = css`
  .frame { gap: 24px; }
  .title { font: 600 1.6em / 1.25 var(--text); overflow-wrap: anywhere; }
  .marks .row { justify-content: space-between; }
  .marks { gap: 8px; padding: 14px 16px; border-radius: 8px; background: var(--wash); }
  .total { font-size: 1.15em; font-weight: 600; }
  ol { columns: 20em; column-gap: 32px; list-style: none; }
  li { break-inside: avoid; }
  li button { display: flex; align-items: center; gap: 8px; width: 100%; min-height: 30px; padding: 2px 0; border: 0; background: none; text-align: start; cursor: pointer; }
  li button:hover { color: var(--accent); }
  .score { white-space: nowrap; }
  .heading { align-items: baseline; break-after: avoid; }
  .heading h2 { font: 600 1.3em / 1.3 var(--text); scroll-margin-top: 16px; }
  .name { display: none; }
  @media print {
    .frame { display: block; }
    .frame > * + * { margin-top: 20px; }
    .name { display: block; width: 60%; border-bottom: 1px solid var(--line); }
    .frame > .stack { break-inside: avoid; }
  }
  form { max-width: 43rem; }
  form input[type="text"] { flex: 1 1 12em; min-width: 0; min-height: 36px; }
`;

/** The homework that the page's address names, or a field to paste a link into. */
export class CourseHomework extends DrawingElement {
  static override styles = [DrawingElement.styles, standingStyles, styles];

  protected homework: FullHomework | undefined;
  @state() private failure: unknown;

  constructor() {
    super();
    if (namesHomework(location.search)) this.homework = this.read(location.search);
    if (this.homework?.title) document.title = `${this.homework.title} · ${document.title}`;
  }

  private read(link: string): FullHomework | undefined {
    try {
      return readLink(link);
    } catch (error) {
      this.failure = error;
      return undefined;
    }
  }

  private linkForm() {
    const { look, failure } = this;
    const open = (event: SubmitEvent) => {
      event.preventDefault();
      const homework = this.read(String(new FormData(event.target as HTMLFormElement).get("link")));
      if (homework) location.search = writeQuery(homework);
    };
    return html`<form class="stack" @submit=${open}>
      ${failure ? notice("error", describeWithPlace(failure, look.language)) : nothing}
      <p id="how">${look.say(words.paste)}</p>
      <div class="row">
        <input type="text" name="link" aria-label=${look.say(words.opened)} aria-describedby="how" autocomplete="off" spellcheck="false">
        <button class="button main">${look.say(words.open)}</button>
      </div>
    </form>`;
  }

  private scoreOf(exercise: Exercise): number {
    return Math.min(this.journal.workOn(idOf(exercise))?.best?.score ?? 0, marksIn([exercise]));
  }

  private total(exercises: readonly Exercise[]): string {
    const score = exercises.reduce((sum, exercise) => sum + this.scoreOf(exercise), 0);
    return this.look.say(words.total, score, marksIn(exercises));
  }

  private marks(homework: FullHomework, exercises: readonly Exercise[]) {
    const { look } = this;
    const item = (exercise: Exercise, i: number) => {
      const [score, outOf] = [this.scoreOf(exercise), marksIn([exercise])];
      const standing = {
        solved: Number(score === outOf),
        started: Number(this.journal.workOn(idOf(exercise)) !== undefined),
      };
      const go = () => {
        const heading = this.renderRoot.querySelector(`#problem-${i}`) as HTMLElement;
        heading.scrollIntoView();
        heading.focus();
      };
      return html`<li><button type="button" @click=${go}>${standingSign(standing)}<span>${i + 1}. ${exercise.title}</span> <span class="push score">${score} / ${outOf}</span></button></li>`;
    };
    return html`<div class="marks stack">
      <p class="row"><span class="total">${this.total(exercises)}</span><span class="hint">${sheetFacts(homework, exercises, look.language)}</span></p>
      <ol aria-label=${look.say(words.problems)}>${exercises.map(item)}</ol>
      <p class="hint">${look.say(words.best)}</p>
    </div>`;
  }

  /** It does not wait to be scrolled to, so that the whole page can be printed. */
  private problem({ solution }: FullHomework, exercise: Exercise, i: number) {
    const { journal } = this;
    return html`<div class="stack">
      <div class="row heading"><h2 id="problem-${i}" tabindex="-1">${i + 1}. ${exercise.title}</h2><span class="push hint">${problemFacts(exercise)}</span></div>
      <pgm-exercise
        readonly
        .seen=${true}
        .kind=${exercise.kind}
        .level=${exercise.level}
        .seed=${exercise.seed}
        .version=${exercise.version}
        .solution=${solution}
        .work=${guard([journal.workOn(idOf(exercise))], () => journal.saved(idOf(exercise)))}
        @pgm-answer=${({ detail }: CustomEvent<PgmAnswerDetail>) => journal.answered(detail)}
        @pgm-marked=${({ detail }: CustomEvent<PgmMarkedDetail>) => journal.marked(detail)}
      ></pgm-exercise>
    </div>`;
  }

  protected override render() {
    const { homework, drawn, look, journal } = this;
    if (!homework) return this.linkForm();
    const problems = (exercises: Exercise[]) => html`${this.marks(homework, exercises)}
      ${exercises.map((exercise, i) => this.problem(homework, exercise, i))}
      <p class="marks total no-print" role="status">${this.total(exercises)}</p>`;
    return html`<div class="frame stack" aria-busy=${drawn.pending}>
      ${homework.title.trim() ? html`<h2 class="title">${homework.title}</h2>` : nothing}
      <p class="name">${look.say(worksheet.name)}</p>
      ${drawn.value ? problems(drawn.value) : this.withoutProblems()}
      ${storageNotices(look, journal.store, drawn.value?.map(idOf) ?? [])}
    </div>`;
  }
}
