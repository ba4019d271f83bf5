/** The tabs that follow a chain through time. */

import * as Plot from "@observablehq/plot";
import { html, nothing } from "lit";
import { chain } from "../../messages/chain.js";
import { comparisonBar } from "../../views/bars.js";
import { chart } from "../../views/chart.js";
import { button } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { colourOf, dashesOf } from "../../views/series.js";
import { transport } from "../../views/transport.js";
import { numbers, type Stage, setting, table, workingAt } from "./parts.js";
import { type Answer, FOLLOWED } from "./solve.js";

const MOST_LINES = 24;
const MOST_DOTTED = 30;

const timeAxis = (look: Look, last: number): Plot.ScaleOptions => ({
  label: look.say(chain.step),
  ticks: Math.min(6, last),
  tickFormat: "d",
});

/** Shares of the states, as bars with a tick at the long run. */
function sharesTable(look: Look, { stationary }: Answer, names: unknown[], heading: string, shares: number[]) {
  return table(look, chain.shares, names, [
    numbers(look, heading, shares),
    { heading: "", kind: "wide", cell: (i) => comparisonBar(shares[i], stationary.longRun[i]) },
    numbers(look, look.say(chain.longRun), stationary.longRun),
  ]);
}

function historyChart({ look, viewport }: Stage, { stationary }: Answer, history: number[][], step: number) {
  const lines = stationary.longRun.slice(0, MOST_LINES).flatMap((share, state) => {
    const [colour, at] = [colourOf(state), { x: (_: unknown, t: number) => t, y: (row: number[]) => row[state] }];
    const dotted = (_: unknown, t: number) => t === step || history.length <= MOST_DOTTED;
    return [
      Plot.ruleY([share], { stroke: colour, strokeOpacity: 0.6, strokeDasharray: "2 4" }),
      Plot.lineY(history, { ...at, stroke: colour, strokeWidth: 1.8, strokeDasharray: dashesOf(state) }),
      Plot.dot(history, { ...at, fill: colour, filter: dotted, r: (_: unknown, t: number) => (t === step ? 4.5 : 2) }),
    ];
  });
  return chart({
    label: look.say(chain.history),
    viewport,
    inputs: [look, history, step],
    options: () => ({
      x: timeAxis(look, history.length - 1),
      y: { label: look.say(chain.probability), zero: true, nice: true, ticks: 5 },
      r: { type: "identity" },
      marks: [Plot.ruleX([step], { stroke: "var(--line)" }), ...lines],
    }),
  });
}

export function distributionTab(stage: Stage, answer: Answer<"distribution">) {
  const { look, player, show } = stage;
  const { history = [] } = answer.result;
  const step = Math.min(player.position + 1, history.length - 1);
  const keyed = answer.model.states.map(
    (name, i) => html`<span class="swatch" style="background: ${colourOf(i)}"></span>${name}`,
  );
  const figure = () => html`<div class="side-by-side">
    ${historyChart(stage, answer, history, step)}
    ${sharesTable(look, answer, keyed, look.say(chain.atStep, step), history[step])}
  </div>`;
  return html`<div class="row controls">
      ${transport(look, stage.player, step - 1, history.length - 1)}${setting(stage, "steps", chain.steps, [5, 10, 20, 50, 200])}
    </div>
    ${show.answers ? figure() : nothing}${workingAt(stage, answer.trace, step - 1, 0, step)}`;
}

function walkChart({ look, viewport }: Stage, states: string[], walk: string[], position: number) {
  const visited = states.length <= 12 ? states : states.filter((name) => walk.includes(name));
  const [sofar, at] = [walk.slice(0, position + 1), { x: (_: unknown, t: number) => t + 1, y: (it: string) => it }];
  return chart({
    label: look.say(chain.walkSoFar, sofar.join(", ")),
    viewport,
    inputs: [look, states, position, walk.join()],
    options: () => ({
      height: Math.max(150, 56 + 24 * visited.length),
      marginTop: 8,
      marginLeft: Math.min(90, look.widest(visited, { size: 11 })) + 16,
      x: { ...timeAxis(look, walk.length), domain: [0.5, walk.length + 0.5] },
      y: { type: "point", domain: visited, label: null, grid: true, tickFormat: (name) => look.clip(name, 100) },
      marks: [
        Plot.line(sofar, { ...at, stroke: "var(--accent)", strokeWidth: 1.5 }),
        Plot.dot(sofar, { ...at, fill: "var(--accent)", r: 2.5 }),
        Plot.dot(sofar, { ...at, fill: "var(--highlight)", r: 5, filter: (_: unknown, t: number) => t === position }),
      ],
    }),
  });
}

export function walkTab(stage: Stage, answer: Answer<"walk">) {
  const { look, player, settings, show, onSet } = stage;
  const { sequences, states, shares } = answer.result;
  const walk = sequences[0].slice(0, FOLLOWED);
  const position = Math.min(player.position, walk.length - 1);
  const figure = () => html`<div class="side-by-side">
    ${walkChart(stage, states, walk, position)}
    ${sharesTable(look, answer, states, look.say(chain.ofSteps, sequences[0].length), shares)}
  </div>`;
  // At a higher order, the first few states are drawn together.
  const drawnAt = position < (answer.model.order ?? 1) ? 1 : position + 1;
  return html`<div class="row controls">
      ${transport(look, stage.player, position, walk.length)}${setting(stage, "length", chain.length, [FOLLOWED, 1000, 100_000])}
      ${button({ label: look.say(chain.anotherWalk), onClick: () => onSet({ seed: settings.seed + 1 }) })}
    </div>
    ${show.answers ? figure() : nothing}${workingAt(stage, answer.trace, 0, 1, drawnAt)}`;
}
