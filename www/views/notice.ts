import { css, html, nothing } from "lit";
import { common } from "../messages/common.js";
import type { Look } from "./look.js";

/** A message beside what it is about. A field points at `id` with aria-describedby. */
export function notice(kind: "error" | "warning", content: unknown, id?: string) {
  return html`<p class="notice ${kind}" id=${id ?? nothing} role=${kind === "error" ? "alert" : "status"}>${content}</p>`;
}

/** Keeps the place of a figure until it is ready. */
export const waiting = (look: Look) => html`<p class="waiting">${look.say(common.loading)}</p>`;

export const noticeStyles = css`
  .notice {
    --tone: var(--highlight);
    padding: 5px 10px;
    border-inline-start: 3px solid var(--tone);
    border-radius: 0 4px 4px 0;
    background: color-mix(in srgb, var(--tone) 8%, var(--paper));
    color: var(--ink);
    font-size: 0.93em;
    overflow-wrap: anywhere;
  }
  .notice.error { --tone: var(--error); }
`;
