import { css } from "lit";
import { chartStyles } from "../../views/chart.js";
import { filePickerStyles } from "../../views/file-picker.js";
import { tabStyles } from "../../views/tabs.js";
import { workedStepsStyles } from "../../views/worked-steps.js";

const ownStyles = css`
  .drop-zone > .notice { margin: 12px; }
  .tools { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 8px 24px; }
  .tools .level { flex: 1 1 100%; grid-template-columns: auto minmax(0, 18em) 4em; justify-content: start; }

  .tiles { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 16px; }
  .tiles:not(:has(*)) { display: none; }
  .tile { max-width: 320px; }
  .tile .title { margin-bottom: 4px; font-weight: 600; }
  .tile dl { margin-top: 6px; font-size: 0.93em; }
  .tile dl div { display: flex; flex-wrap: wrap; justify-content: space-between; column-gap: 8px; }
  .tile dt { color: var(--muted); }
  .status { color: var(--muted); font-size: 0.86em; }
  .status.doubtful { color: var(--highlight); }
  .stale .pixels, .hurried .gibbs .pixels { opacity: 0.4; }

  .pixels { position: relative; box-shadow: 0 0 0 1px var(--rule); }
  .pixels canvas { display: block; width: 100%; min-height: 16px; max-height: 320px; image-rendering: pixelated; touch-action: pan-y; }
  .pixels.marked canvas { cursor: pointer; }
  .pixels.drawable canvas { cursor: crosshair; touch-action: none; }
  .cursor {
    position: absolute;
    width: 15px;
    height: 15px;
    border: 2px solid #2b7fe0;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #fff, inset 0 0 0 1px #fff;
    translate: -50% -50%;
    pointer-events: none;
  }
  .pixels:not(.marked, :focus-visible) .cursor { display: none; }
  .outline { fill: none; stroke: var(--line); }

  .settings { grid-column: span 2; padding-inline-start: 8px; }
  .settings .formula { margin-bottom: 4px; }
  .sliders { display: grid; grid-template-columns: auto minmax(0, 1fr) 4.2em; align-items: center; gap: 6px 10px; }
  .slider { display: contents; }
  .slider input { width: 100%; height: 24px; }
  .slider .value { text-align: end; white-space: nowrap; }

  .closer { display: grid; grid-template-columns: 304px minmax(0, 1fr); gap: 16px 32px; }
  .closer .chart { min-height: 170px; }
  .magnifiers { display: flex; gap: 8px; max-width: 304px; }
  .magnifiers svg { min-width: 0; height: auto; }
  .magnifiers .cell { cursor: pointer; font-size: 11px; }
  .magnifiers .cell rect { stroke: #8a8d94; stroke-width: 0.5; }
  .magnifiers .patch { fill: none; stroke: #2b7fe0; stroke-width: 3; }
  .network svg { max-width: 100%; height: auto; }
  .network circle { stroke: var(--line); }
  .network .arc { fill: none; stroke: var(--line); stroke-width: 1.5; }
  .network .cut { stroke: var(--highlight); stroke-width: 2; }
  .network .cut:not(.head) { stroke-dasharray: 4 3; }

  @container (width < 640px) {
    .tiles { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 16px 12px; }
    .settings { padding: 0; }
    .closer { grid-template-columns: minmax(0, 1fr); }
  }
  @container (width < 480px) {
    .working .tabs { grid-template-columns: repeat(4, auto); }
  }
`;

export const denoiseStyles = [chartStyles, filePickerStyles, tabStyles, workedStepsStyles, ownStyles];
