/** How far a student is with one level of one kind, as a sign and in words. */
import { css, html } from "lit";
import { progress as words } from "../../messages/progress.js";
import type { Look } from "../../views/look.js";
import type { Standing } from "./journal.js";

/** A ring, half filled once started, and a tick once solved. */
export function standingSign({ solved, started }: Standing) {
  const state = solved > 0 ? "solved" : started > 0 ? "started" : "untried";
  const inside = { solved: "M4.8 8.3 7 10.5l4.2-4.8", started: "M8 1.5a6.5 6.5 0 0 0 0 13z", untried: "" }[state];
  return html`<svg class="sign ${state}" viewBox="0 0 16 16" aria-hidden="true"><circle cx="8" cy="8" r="6.5" /><path d=${inside} /></svg>`;
}

export function standingText(look: Look, { solved, started }: Standing): string {
  return solved > 0 ? look.say(words.solved, solved) : look.say(started > 0 ? words.started : words.untried);
}

export const standingStyles = css`
  svg.sign.sign { flex: none; width: 16px; height: 16px; fill: none; stroke: var(--line); stroke-width: 1.2; }
  .sign.started * { stroke: var(--highlight); }
  .sign.started path { fill: var(--highlight); }
  .sign.solved circle { fill: var(--right); stroke: var(--right); }
  .sign.solved path { stroke: var(--paper); stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }
`;
