import { css } from "lit";
import { barStyles } from "../../views/bars.js";
import { chartStyles } from "../../views/chart.js";
import { chipStyles } from "../../views/chips.js";
import { matrixStyles } from "../../views/matrix-editor.js";
import { nameListStyles } from "../../views/name-list.js";
import { seriesStyles } from "../../views/series.js";
import { stateDiagramStyles } from "../../views/state-diagram.js";
import { tabStyles } from "../../views/tabs.js";
import { transportStyles } from "../../views/transport.js";
import { workedStepsStyles } from "../../views/worked-steps.js";

const own = css`
  .definition, .side-by-side, .matrices { display: flex; flex-wrap: wrap; gap: 14px 28px; }
  .model { flex: 1 1 20em; min-width: 0; gap: 10px; }
  .diagram { flex: 0 1 auto; align-self: center; max-width: min(100%, 26em); margin-inline: auto; }
  .frame:not(.saving) .faulty .drawing { opacity: 0.4; }
  .side-by-side > * { flex: 1 1 19em; min-width: 0; }
  .side-by-side > .chart { flex-grow: 3; min-height: 150px; }
  .side-by-side > .results { align-self: center; }

  .controls { gap: 8px 20px; }
  .transport { flex: 1 1 22em; min-width: 0; }
  .targets .button { max-width: 100%; overflow: hidden; }
  .targets .button[aria-pressed="true"][aria-disabled] { opacity: 1; }

  .results { max-height: 22em; }
  .results table { border-collapse: collapse; border-block: 1px solid var(--line); }
  .side-by-side .results table { width: 100%; }
  .results :is(th, td) { padding: 3px 8px; text-align: end; white-space: nowrap; }
  .results thead { border-bottom: 1px solid var(--rule); color: var(--muted); font-size: 0.9em; }
  .results thead th { max-width: 14em; overflow: hidden; text-overflow: ellipsis; }
  .results tbody th { max-width: 14em; overflow: hidden; font-weight: 400; text-align: start; text-overflow: ellipsis; }
  .results .wide { width: 100%; min-width: 4em; text-align: start; }
  .classes { list-style: none; overflow-wrap: anywhere; }
  .classes b { margin-inline-end: 0.4em; font-weight: 600; }

  .sequences { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }
  .sequences textarea { field-sizing: content; min-height: 3.6em; max-height: 7em; padding: 6px 10px; resize: vertical; }
  .scores { display: flex; flex-wrap: wrap; gap: 4px 24px; }

  @container (width < 480px) {
    .results :is(th, td) { padding-inline: 5px; }
    .results .wide { min-width: 2.5em; }
  }
`;

export const chainStyles = [
  [barStyles, chartStyles, chipStyles, matrixStyles, nameListStyles],
  [seriesStyles, stateDiagramStyles, tabStyles, transportStyles, workedStepsStyles, own],
];
