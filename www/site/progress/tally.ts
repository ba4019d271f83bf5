import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { kindsOf } from "../../exercises/catalogue.js";
import { progress as words } from "../../messages/progress.js";
import { CourseElement } from "./course-element.js";

const styles = css`
  :host { display: inline; font-size: 13px; }
  span { display: inline-flex; align-items: baseline; gap: 4px; color: var(--muted); white-space: nowrap; }
  svg { align-self: center; width: 14px; height: 14px; fill: none; stroke: var(--rule); stroke-width: 3; rotate: -90deg; }
  .done { stroke: var(--right); }
`;

/** How many of a lesson's levels are solved. It shows nothing until the student has begun. */
export class CourseTally extends CourseElement {
  static override styles = [CourseElement.styles, styles];

  @property() lesson: string | null = null;

  protected override render() {
    const { done, of, started } = this.journal.tally(kindsOf(this.lesson));
    if (!started) return nothing;
    const label = this.look.say(words.tally, done, of);
    return html`<span role="img" aria-label=${label} title=${label}><svg viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="6.5" /><circle class="done" cx="8" cy="8" r="6.5" pathLength=${of} stroke-dasharray="${done} ${of}" />
    </svg>${done}/${of}</span>`;
  }
}
