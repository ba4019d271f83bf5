import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { sampler } from "../../messages/sampler.js";
import type { Words } from "../../messages/words.js";
import { choice, onText, progress } from "../../views/controls.js";
import { notice, waiting } from "../../views/notice.js";
import { tabs } from "../../views/tabs.js";
import { playButton } from "../../views/transport.js";
import { workedSteps } from "../../views/worked-steps.js";
import { Computation } from "../base/computation.js";
import { PgmElement } from "../base/element.js";
import { Player } from "../base/player.js";
import { describe, unknownChoice } from "../base/problems.js";
import { Viewport } from "../base/viewport.js";
import { autocorrelation, drawsChart, histogram, tracePlot } from "./charts.js";
import { algorithms, blank, type Draft, type ExampleName, exampleNames, examples, shapes, walks } from "./draft.js";
import { type Form, methodFields, targetFields } from "./form.js";
import { legend, readout } from "./readout.js";
import { fieldOf, type Solution, solve } from "./solve.js";
import { samplerStyles } from "./styles.js";

/** The lengths of run that the slider passes through. With one seed, each starts with the draws of the one before. */
const LENGTHS = [
  1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000, 20_000,
];
const DEFAULT_LENGTH = 1000;
const MOST_SAMPLES = 100_000;

const choices = { example: exampleNames, algorithm: algorithms, proposal: shapes, walk: walks };
const settings = [
  "algorithm",
  "proposal",
  "walk",
  "expectation",
  "min",
  "max",
  "center",
  "spread",
  "bound",
  "step",
  "drift",
  "start",
  "burnIn",
  "seed",
] as const;

/** A typed density, and three ways of drawing from it. */
export class PgmSampler extends PgmElement {
  static override styles = [PgmElement.styles, samplerStyles];

  /** The name of a built-in target. */
  @property() example: string | null = null;
  /** The target, as a formula. */
  @property() density: string | null = null;
  /** The target, as a formula for its logarithm. */
  @property({ attribute: "log-density" }) logDensity: string | null = null;
  /** The formula whose expectation is estimated. */
  @property() expectation: string | null = null;
  /** The sampler to start on. */
  @property() algorithm: string | null = null;
  /** The number of draws. */
  @property({ type: Number }) samples: number | null = null;
  /** The ends of the charts. */
  @property() min: string | null = null;
  @property() max: string | null = null;
  /** The proposal's family, its middle and its width. */
  @property() proposal: string | null = null;
  @property() center: string | null = null;
  @property() spread: string | null = null;
  /** M, for rejection. */
  @property() bound: string | null = null;
  /** How a chain moves, where it starts, and how many moves it discards. */
  @property() walk: string | null = null;
  @property() step: string | null = null;
  @property() drift: string | null = null;
  @property() start: string | null = null;
  @property({ attribute: "burn-in" }) burnIn: string | null = null;
  /** Fixes the draws. */
  @property() seed: string | null = null;

  @state() private draft = blank;
  @state() private section = 1;

  protected readonly label = sampler.label;
  protected readonly panels = ["target", "settings", "draws", "estimate", "charts", "steps"];

  private lengths = LENGTHS;
  /** The first press of Run starts from one draw, and later ones go on from where the slider is. */
  private played = false;
  /** What the small charts show. They wait for a slider to rest, so that the main one keeps up with it. */
  private charted: Solution | undefined;
  private readonly player = new Player(this);
  private readonly viewports = Array.from({ length: 4 }, () => new Viewport(this));

  private readonly solution = new Computation(this, {
    inputs: () => [this.draft, this.lengths[this.player.position]],
    compute: solve,
    done: ({ draft, target, options }) => {
      this.announceEdit(() => ({ model: target, input: { algorithm: draft.algorithm, ...options } }));
    },
  });

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.sliding) this.charted = this.solution.value;
    const afresh = ["example", "density", "logDensity"].some((name) => changed.has(name));
    const base = this.startingDraft();
    if (afresh) this.draft = base;
    for (const name of settings.filter((name) => afresh || changed.has(name))) {
      const given = this[name];
      this.draft = { ...this.draft, [name]: given === null || this.unknown(name) ? base[name] : String(given) };
    }
    if (changed.has("samples")) {
      const length = this.samples !== null && this.samplesAllowed ? this.samples : DEFAULT_LENGTH;
      this.lengths = [...new Set([...LENGTHS, length])].sort((a, b) => a - b);
      this.player.position = this.lengths.indexOf(length);
    }
  }

  private startingDraft(): Draft {
    if (this.logDensity !== null) return { ...blank, scale: "logDensity", formula: this.logDensity };
    if (this.density !== null) return { ...blank, formula: this.density };
    return { ...blank, ...examples[exampleNames.find((name) => name === this.example) ?? exampleNames[0]] };
  }

  private get samplesAllowed(): boolean {
    const samples = this.samples ?? DEFAULT_LENGTH;
    return Number.isInteger(samples) && samples >= 1 && samples <= MOST_SAMPLES;
  }

  /** The error for an attribute that is not one of its choices. */
  private unknown(name: string): unknown {
    const known: readonly string[] | undefined = choices[name as keyof typeof choices];
    const given = this[name as keyof typeof choices];
    return known && given !== null && !known.includes(given) ? unknownChoice(name, given, known) : undefined;
  }

  protected override checkAttributes(): unknown {
    if (!this.samplesAllowed) return this.outOfRange("samples", this.samples, [1, MOST_SAMPLES]);
    return (
      Object.keys(choices)
        .map((name) => this.unknown(name))
        .find(Boolean) ?? super.checkAttributes()
    );
  }

  private readonly change = (change: Partial<Draft>) => {
    this.draft = { ...this.draft, ...change };
    this.unannounced = true;
  };

  protected renderPanels() {
    const { look, draft } = this;
    const { value, error, stopped } = this.solution;
    const form: Form = { look, draft, invalid: error ? fieldOf(error) : undefined, onChange: this.change };
    const problem = error ? notice("error", describe(error, look.language), "problem") : nothing;
    const aboutTarget = this.shows("target") && ["formula", "expectation", "min", "max"].includes(form.invalid ?? "");
    const stale = error || stopped ? "stale" : "";
    const panel = (name: string, content: (solution: Solution) => unknown) =>
      value && this.shows(name) ? html`<div class="panel stack ${name} ${stale}">${content(value)}</div>` : nothing;
    return html`
      ${this.shows("target") ? html`<div class="panel stack">${targetFields(form, this.renderExamples())}${aboutTarget ? problem : nothing}</div>` : nothing}
      ${this.shows("settings") ? html`<div class="panel stack settings">${this.renderSettings(form)}</div>` : nothing}
      ${aboutTarget ? nothing : problem}${stopped ? notice("warning", look.say(sampler.stopped)) : nothing}
      ${value || error || stopped ? nothing : waiting(look)}
      ${panel("draws", (solution) => html`${this.renderTransport()}${drawsChart(look, this.viewports[0], solution)}<div>${legend(look, solution)}</div>`)}
      ${panel("estimate", (solution) => readout(look, solution))}
      ${panel("charts", (solution) => this.renderCharts(this.charted ?? solution))}
      ${panel("steps", ({ result: { trace } }) => trace && workedSteps(look, { trace, position: this.section, onMove: this.showSection }))}`;
  }

  private readonly showSection = (section: number) => {
    this.section = section;
  };

  private renderExamples() {
    const { look, draft } = this;
    if (look.locked) return nothing;
    const value = exampleNames.find((name) => examples[name].formula === draft.formula) ?? "yours";
    const options = [...new Set([...exampleNames, value] as const)].map(
      (name) => [name, look.say(sampler[name])] as const,
    );
    const onChoose = (name: ExampleName | "yours") => {
      if (name !== "yours") this.change({ ...blank, ...examples[name], algorithm: draft.algorithm });
    };
    return choice({ label: look.say(sampler.example), options, value, onChoose });
  }

  private renderSettings(form: Form) {
    const { look, draft } = this;
    const result = this.solution.value?.result;
    const found =
      result && "logBound" in result && !this.solution.value?.draft.bound.trim()
        ? look.numberFromLog(result.logBound)
        : "";
    return tabs(
      {
        id: "algorithm",
        label: look.say(sampler.algorithm),
        tabs: algorithms.map((name) => [name, look.say(sampler[name])] as const),
        selected: draft.algorithm,
        onSelect: (algorithm) => this.change({ algorithm }),
      },
      methodFields(form, found),
    );
  }

  private renderTransport() {
    const { look, player, lengths } = this;
    const onClick = () => {
      if (player.playing) return player.pause();
      if (!this.played) player.position = 0;
      this.played = true;
      player.play(lengths.length);
    };
    const length = look.say(sampler.drawCount, lengths[player.position]);
    return html`<div class="transport">
      ${playButton(look, player, onClick)}
      <input
        type="range"
        aria-label=${look.say(sampler.draws)}
        aria-valuetext=${length}
        max=${lengths.length - 1}
        .value=${live(String(player.position))}
        @input=${onText((text) => player.moveTo(Number(text)))}
      >
      <span class="hint count">${length}</span>
    </div>`;
  }

  private renderCharts(solution: Solution) {
    const { look, viewports } = this;
    const { result } = solution;
    const titled = (title: Words, drawing: unknown) =>
      html`<div><p class="label">${look.say(title)}</p>${drawing}</div>`;
    return html`<div class="small-charts">
      ${titled(sampler.histogram, histogram(look, viewports[1], solution))}
      ${titled("weights" in result ? sampler.weights : sampler.trace, tracePlot(look, viewports[2], solution))}
      ${"rHat" in result ? titled(sampler.autocorrelation, autocorrelation(look, viewports[3], solution, result.autocorrelation ?? [])) : nothing}
    </div>`;
  }

  protected override caption() {
    return this.shows("target") && !this.readonly ? this.look.say(sampler.syntax) : nothing;
  }

  protected override actions() {
    return progress(this.look, this.solution);
  }
}
