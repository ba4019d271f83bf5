import { css } from "lit";
import { chartStyles } from "../../views/chart.js";
import { filePickerStyles } from "../../views/file-picker.js";
import { seriesStyles } from "../../views/series.js";
import { tabStyles } from "../../views/tabs.js";
import { transportStyles } from "../../views/transport.js";
import { workedStepsStyles } from "../../views/worked-steps.js";

const own = css`
  .controls { gap: 8px 20px; }
  .side-by-side { display: flex; flex-wrap: wrap; gap: 14px 28px; }
  .plot { flex: 5 1 26em; min-width: 0; gap: 4px; }
  .results { flex: 1 1 21em; min-width: 0; padding-top: 8px; }
  .results .chart { min-height: 170px; }
  .adding svg { cursor: crosshair; }
  .plot input {
    width: 4.6em;
    min-height: 30px;
    padding: 3px 6px;
    border: 1px solid color-mix(in srgb, var(--ink) 28%, var(--paper));
    border-radius: 5px;
    background: var(--paper);
  }
  .scores { display: flex; flex-wrap: wrap; gap: 4px 24px; }

  .parameters table { width: 100%; border-collapse: collapse; border-block: 1px solid var(--line); font-size: 0.93em; }
  .parameters :is(th, td) { padding: 3px 6px; text-align: end; white-space: nowrap; }
  .parameters thead { color: var(--muted); }
  .parameters tbody tr { border-top: 1px solid var(--rule); line-height: 1.3; }
  .parameters tbody th { font-weight: 400; text-align: start; }

  @container (width < 480px) {
    .tabs { grid-template-columns: repeat(2, 1fr); }
  }
`;

export const mixtureStyles = [
  chartStyles,
  filePickerStyles,
  seriesStyles,
  tabStyles,
  transportStyles,
  workedStepsStyles,
  own,
];
