import { css } from "lit";
import { barStyles } from "../../views/bars.js";
import { filePickerStyles } from "../../views/file-picker.js";
import { foldStyles } from "../../views/fold.js";
import { tabStyles } from "../../views/tabs.js";
import { trellisStyles } from "../../views/trellis.js";
import { workedStepsStyles } from "../../views/worked-steps.js";

const own = css`
  .halves { display: flex; flex-wrap: wrap; gap: 20px 40px; }
  .halves > * { flex: 1 1 22em; min-width: 0; }
  .title, caption, legend { font-weight: 600; text-align: start; overflow-wrap: anywhere; }
  .title .hint { margin-inline-start: 0.6em; font-weight: 400; }
  .hint { overflow-wrap: anywhere; }
  code, textarea { font-family: ui-monospace, Consolas, "DejaVu Sans Mono", monospace; font-size: 0.9em; }
  textarea { width: 100%; resize: vertical; }

  .sentence { column-gap: 16px; }
  .sentence .choice { flex: 1 1 14em; min-width: 0; }
  .sentence .typed { flex: 5 1 22em; }
  .sentence :is(input, select) { flex: 1; width: 0; text-overflow: ellipsis; }

  .token { cursor: pointer; outline: none; }
  .token .ground { fill: var(--paper); }
  .token .outline { fill: none; }
  .token:hover .outline { stroke: var(--line); }
  .token.differs .ground { fill: var(--highlight-wash); }
  .token.differs .outline { stroke: var(--highlight); stroke-dasharray: 4 3; }
  .token[aria-pressed="true"] .outline { stroke: var(--accent); stroke-width: 1.5; stroke-dasharray: none; }
  .token:focus-visible .outline { stroke-width: 3; }
  .token .word { font-size: 16px; font-weight: 600; }
  .token .novel { stroke: var(--highlight); stroke-width: 2; stroke-dasharray: 2 2; }
  .tag .box { fill: color-mix(in srgb, var(--ink) 7%, var(--paper)); shape-rendering: crispEdges; }
  .tag.spanned .box { fill: color-mix(in srgb, var(--accent) 22%, var(--paper)); }
  .tag .name { font-size: 12px; font-weight: 600; }
  .tag.wrong .name { fill: var(--error); }
  .tag .sure { fill: var(--accent); }
  .legend { gap: 2px 18px; }
  .legend .novel { border-bottom: 2px dotted var(--highlight); }
  .legend .differs { padding-inline: 6px; border: 1px dashed var(--highlight); border-radius: 4px; background: var(--highlight-wash); }

  .readings { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; gap: 4px 12px; }
  .readings dd { font-size: 1.07em; line-height: 1.9; overflow-wrap: anywhere; }
  mark { display: inline-block; padding-inline: 5px; border-radius: 4px; background: var(--accent-wash); color: var(--ink); line-height: 1.6; }
  mark small { color: var(--accent); font-size: 0.75em; font-weight: 600; }

  legend { float: left; width: 3.6em; padding: 4px 0; }
  fieldset > .row { gap: 8px 16px; }
  .features { flex-basis: 100%; gap: 2px 14px; }
  .feature { display: inline-flex; align-items: center; gap: 5px; min-height: 26px; accent-color: var(--accent); }

  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 2px 0 2px 14px; text-align: end; }
  td { white-space: nowrap; }
  thead tr { border-bottom: 1px solid var(--rule); }
  th[scope="row"] { padding-inline-start: 0; font-weight: 400; text-align: start; overflow-wrap: anywhere; }
  .comparison { height: 5px; text-align: start; }
  .accuracy td { padding-block: 4px; }
  .reasons th[scope="row"] { min-width: 7em; }
  .reasons .best { color: var(--accent); font-weight: 600; }
  .reasons .weight > * { padding-block: 0; }
  .reasons :is(.total, .marginal) { border-top: 1px solid var(--rule); }
  .weightless code { margin-inline-end: 0.6em; }
  .arithmetic { min-height: 5em; }

  @container (width < 480px) {
    legend { float: none; }
    th, td { padding-inline-start: 8px; }
    .reasons table { font-size: 0.9em; }
    .accuracy td .hint { display: block; }
  }
`;

export const taggerStyles = [barStyles, filePickerStyles, foldStyles, tabStyles, trellisStyles, workedStepsStyles, own];
