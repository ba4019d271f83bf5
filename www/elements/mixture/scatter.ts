import * as Plot from "@observablehq/plot";
import { html } from "lit";
import { mixture } from "../../messages/mixture.js";
import { chart } from "../../views/chart.js";
import type { Look } from "../../views/look.js";
import { colourOf } from "../../views/series.js";
import type { Viewport } from "../base/viewport.js";
import type { Row } from "./points.js";
import { type Component, componentsIn, type Frame } from "./solve.js";

const MOST_DOTS = 3000;
const MARGINS = { marginLeft: 44, marginRight: 12, marginTop: 26, marginBottom: 38 };
/** A lighter component is drawn faintly, without its ellipses. */
const LEAST_WEIGHT = 0.005;

type Pair = [number, number];

/** A mixture of the hues of the two likeliest components. */
function shade(shares: number[]): string {
  const [first, second] = [...shares.keys()].sort((a, b) => shares[b] - shares[a]);
  const percent = Math.round((100 * shares[first]) / (shares[first] + (shares[second] ?? 0)));
  return percent === 100 ? colourOf(first) : `color-mix(in srgb, ${colourOf(first)} ${percent}%, ${colourOf(second)})`;
}

/** The outline at so many standard deviations. In one dimension, its height means nothing. */
function ellipse({ mean: [x, y = 0], covariance = [] }: Component, radius: number): Pair[] {
  const across = Math.sqrt(covariance[0][0]);
  const slant = (covariance[0][1] ?? 0) / across;
  const up = Math.sqrt(Math.max(0, (covariance[1]?.[1] ?? 0.16) - slant ** 2));
  return Array.from({ length: 73 }, (_, i) => {
    const [a, b] = [radius * Math.cos((i * Math.PI) / 36), radius * Math.sin((i * Math.PI) / 36)];
    return [x + across * a, y + slant * a + up * b];
  });
}

function padded(rows: Row[], axis: number): Pair {
  let [low, high] = [Infinity, -Infinity];
  for (const { [axis]: x } of rows) if (x !== null) [low, high] = [Math.min(low, x), Math.max(high, x)];
  if (low > high) return [0, 1];
  const margin = 0.08 * (high - low) || Math.abs(low) / 10 || 1;
  return [low - margin, high + margin];
}

export interface Scatter {
  viewport: Viewport;
  rows: Row[];
  names: string[];
  /** The axes share a unit, and show the frame of the examples. */
  framed: boolean;
  frame: Frame | undefined;
  onAdd: ((point: number[]) => void) | undefined;
}

function componentMarks({ components, position, run }: Frame): Plot.Markish[] {
  const earlier = run.snapshots.slice(0, position + 1).map(componentsIn);
  const place = ({ mean: [x, y = 0] }: Component) => [x, y];
  return components.map((component, k) => {
    const [stroke, faint] = [colourOf(k), (component.weight ?? 1) < LEAST_WEIGHT];
    const trail = earlier.map((all) => place(all[k]));
    const outline = (radius: number) =>
      Plot.line(ellipse(component, radius), {
        stroke,
        strokeWidth: 2 / radius,
        fill: stroke,
        fillOpacity: 0.06,
        clip: true,
        className: "ellipse",
      });
    const opacity = faint ? 0.35 : 1;
    return [
      component.covariance && !faint ? [1, 2].map(outline) : null,
      Plot.line(run.settings.algorithm === "gibbs" ? [] : trail, {
        stroke,
        strokeDasharray: "2 3",
        opacity,
        clip: true,
      }),
      Plot.dot([place(component)], { r: 9, fill: "var(--paper)", stroke, strokeWidth: 2, opacity, clip: true }),
      Plot.text([place(component)], {
        text: () => String(k + 1),
        fill: "var(--ink)",
        fontWeight: 600,
        opacity,
        clip: true,
      }),
    ];
  });
}

function plotOptions({ rows, names, framed, frame }: Scatter, width: number): Plot.PlotOptions {
  const [flat, inner] = [names.length === 1, width - MARGINS.marginLeft - MARGINS.marginRight];
  const innerHeight = flat ? 160 : Math.min(0.7 * inner, 400);
  const reach = (3.5 * inner) / innerHeight;
  const xs: Pair = framed ? [5 - reach, 5 + reach] : padded(rows, 0);
  const ys: Pair = framed ? [0, 7] : flat ? [-1, 1] : padded(rows, 1);
  const every = Math.ceil(rows.length / MOST_DOTS);
  // A point that lacks a coordinate lies on the edge. In one dimension, points are spread out to be seen.
  const dots = rows.flatMap(([x, y], i) => {
    if (i % every !== 0) return [];
    const height = flat ? ((i * 0.618) % 1) - 0.5 : (y ?? ys[0]);
    const colour = frame ? shade(frame.shares[i]) : "var(--line)";
    return { x: x ?? xs[0], y: height, colour, partial: x === null || y === null };
  });
  const [whole, partial] = [dots.filter((dot) => !dot.partial), dots.filter((dot) => dot.partial)];
  const r = dots.length > 600 ? 2 : 3.2;
  return {
    ...MARGINS,
    height: innerHeight + MARGINS.marginTop + MARGINS.marginBottom,
    x: { domain: xs, label: names[0], ticks: Math.max(3, inner / 80) },
    y: { domain: ys, label: names[1], ticks: 6, axis: flat ? null : "left" },
    color: { type: "identity" },
    marks: [
      Plot.frame({ stroke: "var(--rule)" }),
      Plot.dot(whole, { x: "x", y: "y", r, fill: "colour", fillOpacity: 0.85, clip: true, className: "points" }),
      Plot.dot(partial, { x: "x", y: "y", r, stroke: "colour" }),
      frame ? componentMarks(frame) : null,
    ],
  };
}

/** The place of a click, to the digits that a pixel tells apart. */
function clicked(event: MouseEvent, axes: number): number[] | undefined {
  const svg = (event.currentTarget as Element).querySelector("svg") as (SVGSVGElement & Plot.Plot) | null;
  if (!svg) return undefined;
  const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const point = (["x", "y"] as const).map((axis) => {
    const scale = svg.scale(axis);
    const [[low, high], value] = [scale?.domain as Pair, scale?.invert?.(at[axis])];
    const decimals = Math.min(100, Math.max(0, Math.ceil(2.5 - Math.log10(high - low))));
    return value >= low && value <= high ? Number(value.toFixed(decimals)) : undefined;
  });
  return point.includes(undefined) ? undefined : (point.slice(0, axes) as number[]);
}

export function scatter(look: Look, plot: Scatter) {
  const { viewport, rows, names, frame, onAdd } = plot;
  const onClick = (event: MouseEvent) => {
    const point = clicked(event, names.length);
    if (point) onAdd?.(point);
  };
  return html`<div class="scatter ${onAdd ? "adding" : ""}" @click=${onClick}>
    ${chart({
      label: look.say(mixture.plot, rows.length),
      viewport,
      inputs: [look, rows, frame, names[0], names[1]],
      options: (width) => plotOptions(plot, width),
    })}
  </div>`;
}
