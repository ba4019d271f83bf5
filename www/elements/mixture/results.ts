import * as Plot from "@observablehq/plot";
import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { mixture } from "../../messages/mixture.js";
import { chart } from "../../views/chart.js";
import type { Look } from "../../views/look.js";
import { colourOf } from "../../views/series.js";
import type { Viewport } from "../base/viewport.js";
import type { Frame } from "./solve.js";

const objectives = {
  "k-means": mixture.inertia,
  em: mixture.logLikelihood,
  gibbs: mixture.logLikelihood,
  variational: mixture.elbo,
};

/** The objective after each update, in full colour up to the one that is showing. */
export function curve(look: Look, viewport: Viewport, frame: Frame) {
  const { position, run } = frame;
  const [objective, pairs] = [look.say(objectives[run.settings.algorithm]), [...run.history.entries()]];
  const score = (name: string, value: number) =>
    html`<div><dt class="label">${name}</dt><dd>${look.number(value, look.digits + 2)}</dd></div>`;
  return html`<dl class="scores">
      ${score(objective, run.history[position])}${run.bic === undefined ? nothing : score(look.say(mixture.bic), run.bic)}
    </dl>
    ${chart({
      label: look.say(mixture.history, objective),
      viewport,
      inputs: [look, frame],
      options: () => ({
        height: 170,
        marginLeft: 56,
        marginTop: 10,
        x: { label: look.say(mixture.updates), ticks: Math.min(5, pairs.length - 1), tickFormat: "d" },
        y: { label: null, grid: true, nice: true, ticks: 4, tickFormat: (value: number) => look.number(value, 7) },
        marks: [
          Plot.line(pairs, { stroke: "var(--line)", strokeOpacity: 0.5 }),
          Plot.line(pairs.slice(0, position + 1), { stroke: "var(--accent)", strokeWidth: 2 }),
          Plot.dot([pairs[position]], { fill: "var(--accent)", r: 4 }),
        ],
      }),
    })}`;
}

export function parameters(look: Look, { components, sizes }: Frame) {
  const list = (numbers: number[]) => numbers.map((x) => look.number(x)).join(", ");
  const headings = sizes ? [mixture.size, mixture.center] : [mixture.weight, mixture.mean, mixture.covariance];
  const rows = components.map(
    ({ weight, mean, covariance }, k) => html`<tr>
      <th scope="row"><span class="swatch" style=${styleMap({ background: colourOf(k) })}></span>${k + 1}</th>
      <td>${sizes?.[k] ?? look.number(weight ?? 0)}</td>
      <td>${list(mean)}</td>
      ${covariance ? html`<td>${covariance.map((row) => html`<div>${list(row)}</div>`)}</td>` : nothing}
    </tr>`,
  );
  return html`<div class="parameters scroll" role="group" tabindex="0" aria-label=${look.say(mixture.parameters)}>
    <table>
      <thead><tr><td></td>${headings.map((words) => html`<th scope="col">${look.say(words)}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}
