import { css } from "lit";
import { chartStyles } from "../../views/chart.js";
import { filePickerStyles } from "../../views/file-picker.js";
import { foldStyles } from "../../views/fold.js";
import { graphStyles } from "../../views/graph.js";
import { workedStepsStyles } from "../../views/worked-steps.js";

const own = css`
  .inputs:not(:has(*)) { display: none; }
  .controls { column-gap: 18px; }
  .arcs { flex: 1 1 18em; }
  .arcs input { flex: 1; width: 0; }
  .column { display: inline-flex; align-items: center; gap: 5px; min-height: 24px; accent-color: var(--accent); }
  .column, .account, .size { overflow-wrap: anywhere; }
  .query > .label { color: var(--ink); font-size: 1em; font-weight: 600; }

  .account { min-height: 3em; }
  .halves { display: flex; flex-wrap: wrap; align-items: center; gap: 12px 28px; }
  .halves > * { flex: 1 1 20em; min-width: 0; }
  .halves > .graph { flex-grow: 2; }
  .halves.large > .graph { flex-basis: 100%; }
  .halves > .stack:not(:has(*)) { display: none; }
  .variable rect { fill: var(--accent-wash); stroke: var(--accent); }

  .arrow { stroke-width: 1.5; }
  .matching { --stroke: var(--line); }
  :is(.arrow, li).misdirected { --stroke: var(--highlight); stroke-width: 2.4; }
  :is(.arrow, li).extra { --stroke: var(--error); stroke-width: 2.4; }
  :is(.arrow, li).missing { --stroke: var(--accent); }
  .arrow.extra .shaft { stroke-dasharray: 2 3; }
  .arrow.missing .shaft { stroke-dasharray: 6 4; }
  .comparison ul { gap: 2px 14px; font-size: 0.93em; list-style: none; }
  .comparison li { display: flex; align-items: center; gap: 6px; }
  .comparison .stroke { width: 18px; border-top: 2px solid var(--stroke); }
  .comparison .extra .stroke { border-top: 3px dotted var(--stroke); }
  .comparison .missing .stroke { border-top-style: dashed; }

  pgm-network { margin-block: 0; }
`;

export const structureStyles = [chartStyles, filePickerStyles, foldStyles, graphStyles, workedStepsStyles, own];
