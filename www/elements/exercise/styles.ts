import { css } from "lit";
import { arrowStyles } from "../../views/arrows.js";
import { matrixStyles } from "../../views/matrix-editor.js";
import { boardStyles } from "./board.js";
import { graphDrawingStyles } from "./graph-drawing.js";

const problem = css`
  .light { --right: var(--pgm-right, #1c6b36); }
  .dark { --right: var(--pgm-right, #86d39b); }

  .problem { gap: 16px; }
  .problem:not(:has(*)) { display: none; }
  slot { display: block; font-size: 1.07em; overflow-wrap: anywhere; }
  slot > p:last-child { font-weight: 600; }
  .givens { display: flex; flex-wrap: wrap; align-items: start; justify-content: center; gap: 12px 32px; }
  .givens .drawing { max-width: 100%; }
  .tables { display: flex; flex: 1 1 24em; flex-wrap: wrap; align-items: start; gap: 14px 20px; min-width: 0; }
  .tables:not(:has(*)) { display: none; }
  .tables .label { overflow-wrap: anywhere; }
  .tables .ruled th.side + :is(td, th:not(.side)) { border-inline-start: 1px solid var(--rule); }
  .tables .ruled td + th { border-inline-start: 1px solid var(--rule); }
  .tables .ruled :is(th, td) { padding-inline: 8px; }
  .facts { display: flex; flex-wrap: wrap; gap: 8px 32px; padding: 8px 14px; border-radius: 6px; background: var(--wash); }
  .facts span { display: inline-block; }
  .facts > div { min-width: 0; overflow-wrap: anywhere; }
`;

const sideBySide = (columns: number, width: number) => css`
  @container (width >= ${width}px) {
    .across-${columns}:not(.list) { grid-template-columns: repeat(${columns}, minmax(0, 1fr)); row-gap: 0; }
    .across-${columns}:not(.list) .group { grid-row: span var(--rows); grid-template-rows: subgrid; direction: ltr; }
    .across-${columns}.grid-backwards { direction: rtl; }
  }
`;

const cells = css`
  .parts { display: grid; grid-template-columns: minmax(0, 1fr); gap: 18px; margin-bottom: 18px; }
  .part { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
  .title { display: flex; align-items: baseline; gap: 8px; font-weight: 600; overflow-wrap: anywhere; }
  .count { flex: none; width: 1.6em; border-radius: 50%; background: var(--accent-wash); font-size: 0.86em; line-height: 1.6em; text-align: center; }
  .heading { font-weight: 600; overflow-wrap: anywhere; }
  .cells { display: grid; gap: 8px; }
  .group { display: grid; align-content: start; gap: 8px; min-width: 0; }

  /* A note takes a line of its own under its cell, and the cells after it close up the row above. */
  .slot, .list .group {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(9.5em, var(--label) * 1.05 + 4.4em)), 1fr));
    align-content: start;
    gap: 8px 12px;
    min-width: 0;
  }
  .list .group { column-gap: 16px; }
  .list .slot { display: contents; }
  .slot > :is(.note, .names) { grid-column: 1 / -1; }
  .slot > * { scroll-margin-block: 72px 24px; }

  /* A grid's columns stand side by side only where all of them fit. Otherwise they follow in the order of working. */
  .cells:not(.list) .group { padding: 8px 10px 10px; border-radius: 6px; background: var(--wash); }
  .many { grid-template-columns: repeat(auto-fill, minmax(min(100%, 13em), 1fr)); }
  ${sideBySide(2, 380)}
  ${sideBySide(3, 520)}
  ${sideBySide(4, 680)}

  /* A board is as wide as its graph, with its notes under it. */
  .cards { display: flex; flex-wrap: wrap; align-items: start; gap: 12px 16px; }
  .slot.card { grid-template-columns: minmax(0, 1fr); min-width: min(100%, 18.5em); max-width: 100%; }
  .card > :is(.note, .heading), .card .above { width: 0; min-width: 100%; }
  .card > .field.names { justify-self: stretch; }
  @container (width < 480px) { .slot.card { width: 100%; } }

  .field { display: grid; grid-template-columns: minmax(0, 1fr); align-content: end; gap: 3px; }
  .field.names { justify-self: start; }
  .above { display: flex; flex-wrap: wrap; align-items: center; gap: 0 6px; }
  .above .formula { min-width: 0; font-size: 1.08em; }
  .field > :is(input, select) { width: 100%; }
  .value { min-height: 30px; padding: 4px 9px; }
  select.unchosen { color: var(--muted); }
  .ticks { display: flex; flex-wrap: wrap; gap: 6px; min-width: 0; }
  .ticks label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 30px;
    padding: 3px 10px;
    border: 1px solid var(--rule);
    border-radius: 5px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .ticks label:has(:checked) { border-color: var(--accent); background: var(--accent-wash); }
  .ticks input { flex: none; accent-color: var(--accent); }
  .ticks i { color: var(--muted); font-style: normal; }

  .mark { display: flex; align-items: center; gap: 2px; margin-inline-start: auto; color: var(--tone); font-size: 0.82em; font-weight: 600; }
  .names .mark { margin-inline-start: 8px; }
  .mark svg { width: 13px; height: 13px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  .right { --tone: var(--right); }
  .follows, .tip { --tone: var(--accent); }
  .wrong, .slip { --tone: var(--error); }
  .unreadable { --tone: var(--highlight); }
  .field:is(.right, .follows, .wrong, .unreadable) > :is(input, select) { border-color: var(--tone); outline-color: var(--tone); }
  .field.first > :is(input, select, .ticks, .board) { border-radius: 5px; box-shadow: 0 0 0 3px color-mix(in srgb, var(--error) 35%, var(--paper)); }

  .note {
    padding: 5px 10px;
    border-inline-start: 3px solid var(--tone);
    border-radius: 0 4px 4px 0;
    background: color-mix(in srgb, var(--tone) 9%, var(--paper));
    font-size: 0.93em;
    overflow-wrap: anywhere;
  }
  .note b { margin-inline-end: 0.3em; color: var(--tone); font-weight: 600; }
  .note.slip b { display: block; }
`;

const outcome = css`
  .work .button { min-height: 34px; padding-inline: 14px; }
  .work .button.primary { border-color: var(--accent); background: var(--accent); color: var(--paper); font-weight: 600; }
  .work .button.primary:hover { background: color-mix(in srgb, var(--accent) 80%, var(--ink)); }
  .typing { margin-inline-start: auto; }
  .work:not(:has(.field.number)) .typing { display: none; }
  .said > p, .work > .notice { margin-top: 12px; overflow-wrap: anywhere; }
  .summary b { margin-inline-end: 0.3em; }
  .summary .full { color: var(--right); }
  .solution .formula, .rules .formula { padding-inline-start: 1.5em; text-indent: -1.5em; line-height: 1.6; }
  .solution .heading { color: var(--muted); font-size: 0.93em; }
  .solution .reason { margin-bottom: 4px; overflow-wrap: anywhere; }
  .solution .cards { margin-top: 6px; }
  .solved { --tone: var(--right); max-width: 100%; padding: 4px 8px; border-radius: 6px; background: var(--wash); }
  .solved .hint { width: 0; min-width: 100%; text-align: center; }
  @media print { .work .row { display: none; } }
`;

export const exerciseStyles = [arrowStyles, matrixStyles, graphDrawingStyles, boardStyles, problem, cells, outcome];
