import { css } from "lit";
import { barStyles } from "../../views/bars.js";
import { chartStyles } from "../../views/chart.js";
import { filePickerStyles } from "../../views/file-picker.js";
import { foldStyles } from "../../views/fold.js";
import { tabStyles } from "../../views/tabs.js";
import { workedStepsStyles } from "../../views/worked-steps.js";
import { colourStyles } from "./colours.js";

const own = css`
  .halves { display: flex; flex-wrap: wrap; align-items: start; gap: 16px 32px; }
  .halves > * { flex: 1 1 20em; min-width: 0; }
  .matrices { gap: 12px 20px; }
  .matrices > * { flex-basis: 9em; }
  .title, caption { font-weight: 600; text-align: start; overflow-wrap: anywhere; }
  caption .hint { margin-inline-start: 0.4em; font-weight: 400; }
  textarea { width: 100%; font-family: ui-monospace, Consolas, "DejaVu Sans Mono", monospace; font-size: 0.9em; resize: vertical; }

  .fields, .legend { column-gap: 16px; }
  .fields .label { max-width: 12em; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .short input { width: 6.5em; }
  .long, .long input { flex: 1; min-width: 0; }
  .pickable svg { cursor: crosshair; }
  .pen::before { content: ""; display: inline-block; width: 1.6em; margin-inline-end: 0.4em; border-top: 2px solid var(--ink); vertical-align: middle; }
  .pen.log-linear::before { border-top: 2px dashed var(--class-3); }

  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 2px 0 2px 12px; text-align: end; }
  td, .reasons th[scope="col"] { white-space: nowrap; }
  thead tr { border-bottom: 1px solid var(--rule); }
  tfoot tr { border-top: 1px solid var(--rule); }
  th[scope="row"] { padding-inline-start: 0; font-weight: 400; text-align: start; }
  .best { font-weight: 700; }
  tfoot .best { color: var(--accent); }
  .comparison { height: 5px; text-align: start; }
  .confusion caption { font-size: 0.9em; }
  .confusion thead tr { border: 0; }
  .confusion :is(th, td) { padding: 3px 6px; font-weight: 400; text-align: center; }
  .confusion tbody td { border: 2px solid var(--paper); background: color-mix(in srgb, var(--tone) var(--depth), var(--wash)); }
  .confusion .right { --tone: var(--accent); }
  .confusion .wrong { --tone: var(--error); }
`;

export const classifierStyles = [
  barStyles,
  chartStyles,
  colourStyles,
  filePickerStyles,
  foldStyles,
  tabStyles,
  workedStepsStyles,
  own,
];
