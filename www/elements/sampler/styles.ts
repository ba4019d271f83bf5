import { css } from "lit";
import { chartStyles } from "../../views/chart.js";
import { tabStyles } from "../../views/tabs.js";
import { transportStyles } from "../../views/transport.js";
import { workedStepsStyles } from "../../views/worked-steps.js";

const ownStyles = css`
  .fields { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 20px; }
  .field { display: inline-flex; align-items: center; gap: 8px; min-width: 0; }
  .field .label { flex: none; }
  .field input { width: 4.2em; min-width: 0; }
  :is(.field-bound, .field-start) input { width: 6em; }
  .field-formula { flex: 1 1 18em; }
  .field-expectation { flex: 1 1 14em; }
  :is(.field-formula, .field-expectation) input { flex: 1; font-family: ui-monospace, Menlo, Consolas, monospace; }
  .panel.settings { padding-top: 10px; }

  .transport { gap: 12px; }
  .transport input { flex: 1; min-width: 0; max-width: 24em; height: 24px; }
  .transport .count { min-width: 7em; white-space: nowrap; }
  .draws .chart svg { margin-inline: auto; }

  .legend { display: flex; flex-wrap: wrap; gap: 2px 18px; font-size: 0.93em; }
  .key { display: inline-flex; align-items: center; gap: 6px; }
  .key-target { width: 20px; border-top: 2px solid var(--ink); }
  .key-proposal { width: 20px; border-top: 2px dashed var(--highlight); }
  .key-kept { width: 8px; height: 8px; border-radius: 50%; background: var(--accent); }
  .key-rejected::before { content: "×"; color: var(--highlight); font-style: normal; font-weight: 700; }

  .facts { display: flex; flex-wrap: wrap; gap: 8px 36px; }
  .facts div { min-width: 0; overflow-wrap: anywhere; }
  .facts dt { color: var(--muted); font-size: 0.9em; }
  .facts dd { font-size: 1.2em; }
  .facts .estimate dd { color: var(--accent); font-weight: 600; }

  .small-charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr)); gap: 12px 16px; }
  .small-charts .chart { min-height: 170px; }
  .steps .worked-steps .lines { max-height: 26em; }
`;

export const samplerStyles = [chartStyles, tabStyles, transportStyles, workedStepsStyles, ownStyles];
