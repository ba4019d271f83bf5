import { html } from "lit";
import { Computation, type ComputationHost } from "../../elements/base/computation.js";
import { describeWithPlace } from "../../elements/base/problems.js";
import { drawProblems, type FullHomework } from "../../exercises/homework/homework.js";
import { homework as words } from "../../messages/homework.js";
import { notice } from "../../views/notice.js";
import { CourseElement } from "../progress/course-element.js";

/** An element that has the engine draw a homework's problems. */
export abstract class DrawingElement extends CourseElement implements ComputationHost {
  readonly seen = true;
  readonly sliding = false;
  readonly computations = new Set<{ readonly pending: boolean }>();

  protected abstract readonly homework: FullHomework | undefined;

  protected readonly drawn = new Computation(this, {
    // A new title draws nothing again.
    inputs: () => this.homework && [JSON.stringify({ ...this.homework, title: "", solution: undefined })],
    compute: (pgm, [settings], { signal }) => drawProblems(pgm, JSON.parse(settings), this.look.language, signal),
  });

  /** The error is shown in place of the problems. */
  report(): void {}

  protected withoutProblems() {
    const { look, drawn } = this;
    return drawn.error
      ? notice("error", describeWithPlace(drawn.error, look.language))
      : html`<p class="waiting">${look.say(words.drawing)}</p>`;
  }
}
