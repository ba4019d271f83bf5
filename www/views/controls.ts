import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { common } from "../messages/common.js";
import type { Look } from "./look.js";

/** Strokes on a grid of 16 by 16. */
const icons = {
  add: "M8 3.5v9M3.5 8h9",
  subtract: "M3.5 8h9",
  remove: "M4.5 4.5l7 7M11.5 4.5l-7 7",
  first: "M4.5 3.5v9M12 3.5 7.5 8l4.5 4.5",
  previous: "M10 3.5 5.5 8l4.5 4.5",
  next: "M6 3.5 10.5 8 6 12.5",
  last: "M11.5 3.5v9M4 3.5 8.5 8 4 12.5",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  download: "M8 2.5v8M4.5 7.5 8 11l3.5-3.5M3 13.5h10",
  undo: "M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  edit: "M2.5 13.5l.8-3.3 7.7-7.7 2.5 2.5-7.7 7.7zM9.5 4 12 6.5",
  done: "M3 8.5 6.5 12 13 4.5",
  arc: "M3 13 13 3M7 3h6v6",
  edge: "M3 13 13 3",
  delete: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  tidy: "M6 2.5h4v3H6zM2 10.5h4v3H2zM10 10.5h4v3h-4zM7 5.5l-3 5M9 5.5l3 5",
  open: "M4.5 6.5 8 10l3.5-3.5",
};

export function drawIcon(name: keyof typeof icons) {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icons[name]} /></svg>`;
}

export interface Button {
  label: string;
  onClick(event: Event): void;
  icon?: keyof typeof icons;
  /** Shows the icon alone. The label is still its name and its tooltip. */
  iconOnly?: boolean;
  /** It stays focusable, so that a keyboard does not lose its place at the end of a range. */
  disabled?: boolean;
  /** For a button that stays down. */
  pressed?: boolean;
  /** Class names: "quiet" has no border. */
  kind?: string;
}

export function button({ label, onClick, icon, iconOnly = false, disabled = false, pressed, kind = "" }: Button) {
  return html`<button
    type="button"
    class="button ${kind} ${iconOnly ? "icon-only" : ""}"
    aria-label=${iconOnly ? label : nothing}
    title=${iconOnly ? label : nothing}
    aria-disabled=${disabled || nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${(event: Event) => disabled || onClick(event)}
  >${icon ? drawIcon(icon) : nothing}${iconOnly ? nothing : label}</button>`;
}

export interface Choice<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChoose(value: Value): void;
}

export function choice<Value>({ label, options, value, onChoose }: Choice<Value>) {
  const choose = (event: Event) => onChoose(options[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="choice">
    <span class="label">${label}</span>
    <select @change=${choose}>
      ${options.map(([option, text]) => html`<option .selected=${live(option === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/** The usual values of a `choice` in order, with the present one among them. */
export function numberOptions(usual: readonly number[], present: number | null, write: (x: number) => string = String) {
  return [...new Set([...usual, present ?? usual[0]])].sort((a, b) => a - b).map((x) => [x, write(x)] as const);
}

/** A running computation's progress, with its stop button. It fades in late, so that a quick one shows nothing. */
export function progress(look: Look, running: { pending: boolean; progress: number; stop(): void }) {
  if (!running.pending) return nothing;
  return html`<span class="progress">
    <progress aria-label=${look.say(common.progress)} value=${running.progress || nothing}></progress>
    ${button({ label: look.say(common.stop), onClick: () => running.stop() })}
  </span>`;
}

/** Adapts a function of a field's text to its `input` event. */
export function onText(hear: (text: string) => void) {
  return (event: Event) => hear((event.target as HTMLInputElement).value);
}

export const controlStyles = css`
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  button, input, select, textarea { margin: 0; color: var(--ink); font: inherit; }
  input[type="text"], select, textarea, .button {
    min-height: 30px;
    padding: 3px 8px;
    border: 1px solid color-mix(in srgb, var(--ink) 28%, var(--paper));
    border-radius: 5px;
    background: var(--paper);
  }
  :is(input[type="text"], textarea):read-only { border-color: transparent; background: var(--wash); }
  :is(input[type="text"], textarea)[aria-invalid="true"] { border-color: var(--error); outline-color: var(--error); }
  input[type="range"], progress { accent-color: var(--accent); }

  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 5px;
    padding-inline: 10px;
    font-size: 0.93em;
    white-space: nowrap;
    cursor: pointer;
  }
  .button:hover { background: var(--accent-wash); }
  .button.quiet { border-color: transparent; color: var(--muted); }
  .button.quiet:not(:hover) { background: none; }
  .button[aria-pressed="true"] { border-color: var(--accent); background: var(--accent-wash); color: var(--accent); }
  .button.icon-only { width: 30px; padding: 0; }
  .button[aria-disabled] { background: none; opacity: 0.4; cursor: default; }
  .button svg {
    width: 15px;
    height: 15px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .choice, .progress { display: inline-flex; align-items: center; gap: 8px; max-width: 100%; }
  .choice .label { flex: none; }
  .choice select { min-width: 0; }
  .progress { animation: late 0.15s 0.25s backwards; }
  .progress progress { width: 7em; }
  @keyframes late { from { visibility: hidden; opacity: 0; } }
`;
