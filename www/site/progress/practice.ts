import { css, html, noChange, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { PgmAnswerDetail, PgmExercise, PgmMarkedDetail } from "../../elements/exercise/exercise.js";
import { kindsOf, newestVersion, titleOf } from "../../exercises/catalogue.js";
import type { Level } from "../../exercises/kind.js";
import { exercise } from "../../messages/exercise.js";
import { progress as words } from "../../messages/progress.js";
import { notice } from "../../views/notice.js";
import { CourseElement } from "./course-element.js";
import type { ProblemId } from "./entries.js";
import { levels } from "./journal.js";
import { storageNotices } from "./saving.js";
import { standingSign, standingStyles, standingText } from "./standing.js";

const styles = css`
  .kinds { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12.5em), 1fr)); gap: 8px; }
  .kind { display: grid; align-content: space-between; gap: 6px; padding: 8px 10px 10px; border: 1px solid var(--rule); border-radius: 8px; }
  .kind.chosen { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
  .name { padding: 0; border: 0; background: none; font-weight: 600; line-height: 1.35; text-align: start; cursor: pointer; }
  .chosen .name { color: var(--accent); }
  .levels { display: flex; align-items: center; gap: 4px; }
  .levels .hint { flex: none; margin-inline-end: 2px; }
  .levels .button { flex: 1; max-width: 4.5em; min-height: 32px; padding: 0; gap: 4px; }
  .levels .button[aria-pressed="true"] { font-weight: 600; }
  @container (width < 25.5em) {
    .kinds { gap: 6px; }
    .kind { grid-template-columns: minmax(0, 1fr) 9.5em; align-items: center; padding: 6px 6px 6px 10px; font-size: 0.95em; }
    .levels .hint { display: none; }
  }
`;

/** A lesson's exercises, without end. It comes back to the problem that the student left. */
export class CoursePractice extends CourseElement {
  static override styles = [CourseElement.styles, standingStyles, styles];

  @property() lesson: string | null = null;

  /** Another tab does not move it. */
  @state() private problem: ProblemId | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("lesson")) return;
    const kinds = kindsOf(this.lesson);
    const asked = new URLSearchParams(location.search);
    const kind = kinds.find((kind) => kind === asked.get("kind"));
    const level = levels.find((level) => String(level) === asked.get("level"));
    this.problem = kinds.length > 0 ? this.resumed(kind ? [kind] : kinds, kind ? level : undefined) : undefined;
  }

  private resumed(kinds: string[], level?: Level): ProblemId {
    const place = this.journal.placeIn(kinds, level);
    if (place && place.generator <= newestVersion) return place;
    return { kind: kinds[0], level: level ?? 1, seed: 1, generator: newestVersion };
  }

  private moveTo(problem: ProblemId): void {
    this.problem = problem;
    this.journal.moved(problem, kindsOf(this.lesson));
    // The link that chose a kind must not choose it again on a reload.
    const address = new URL(location.href);
    for (const name of ["kind", "level"]) address.searchParams.delete(name);
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }

  private kindCard(kind: string, problem: ProblemId) {
    const { look } = this;
    const levelButton = (level: Level) => {
      const standing = this.journal.standing(kind, level);
      const label = look.say(words.named, look.say(exercise.level, level), standingText(look, standing));
      return html`<button
        type="button"
        class="button"
        aria-label=${label}
        title=${label}
        aria-pressed=${kind === problem.kind && level === problem.level}
        @click=${() => this.moveTo(this.resumed([kind], level))}
      >${standingSign(standing)}${level}</button>`;
    };
    return html`<div class="kind ${kind === problem.kind ? "chosen" : ""}" role="group" aria-labelledby=${kind} data-kind=${kind}>
      <button type="button" class="name" id=${kind} @click=${() => this.moveTo(this.resumed([kind]))}>${titleOf(kind, look.language)}</button>
      <div class="levels"><span class="hint" aria-hidden="true">${look.say(words.level)}</span>${levels.map(levelButton)}</div>
    </div>`;
  }

  protected override render() {
    const { look, journal, problem } = this;
    if (!problem) return this.lesson === null ? nothing : notice("error", look.say(words.noExercises, this.lesson));
    const onNewProblem = ({ target }: Event) => this.moveTo({ ...problem, seed: (target as PgmExercise).seed ?? 0 });
    const onAnswer = ({ detail }: CustomEvent<PgmAnswerDetail>) => {
      journal.answered(detail);
      this.moveTo(problem);
    };
    return html`<div class="frame stack">
      <div class="kinds no-print" role="group" aria-label=${look.say(words.choose)}>
        ${kindsOf(this.lesson).map((kind) => this.kindCard(kind, problem))}
      </div>
      <pgm-exercise
        .kind=${problem.kind}
        .level=${problem.level}
        .seed=${this.seedFor(problem)}
        .version=${problem.generator}
        .work=${journal.saved(problem)}
        .continues=${true}
        @pgm-change=${onNewProblem}
        @pgm-answer=${onAnswer}
        @pgm-marked=${({ detail }: CustomEvent<PgmMarkedDetail>) => journal.marked(detail)}
      ></pgm-exercise>
      ${storageNotices(look, journal.store, [problem])}
    </div>`;
  }

  private shown: ProblemId | undefined;

  /** After New problem the exercise is ahead until it has drawn, so only a change made here may put its seed back. */
  private seedFor(problem: ProblemId) {
    const moved = problem !== this.shown;
    this.shown = problem;
    return moved ? live(problem.seed) : noChange;
  }
}
