import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { splitList } from "../../../wasm/src/text/lists.js";
import { mixture } from "../../messages/mixture.js";
import { button, choice, progress } from "../../views/controls.js";
import { dropZone } from "../../views/file-picker.js";
import { notice, waiting } from "../../views/notice.js";
import { tabs } from "../../views/tabs.js";
import { transport } from "../../views/transport.js";
import { workedSteps } from "../../views/worked-steps.js";
import { Computation } from "../base/computation.js";
import { PgmElement } from "../base/element.js";
import { Player } from "../base/player.js";
import { describe, describeWarning, Mistake, unknownChoice } from "../base/problems.js";
import { Viewport } from "../base/viewport.js";
import { Board } from "./board.js";
import { componentsOf, exampleNames, type Points } from "./points.js";
import { curve, parameters } from "./results.js";
import { scatter } from "./scatter.js";
import { algorithms, covariances, explain, type Frame, frameAt, type Settings, solve } from "./solve.js";
import { mixtureStyles } from "./styles.js";

/** There is a hue for each. */
const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];
const STEP_MS = 250;

/** Points, and the clusters or the mixture that four algorithms find in them, update by update. */
export class PgmMixture extends PgmElement {
  static override styles = [PgmElement.styles, mixtureStyles];

  /** The name of a built-in set of points. */
  @property() example: string | null = null;
  /** The address of a CSV file. */
  @property() src: string | null = null;
  /** The one or two columns to plot and fit. */
  @property() columns: string | null = null;
  /** The tab to start on. */
  @property() algorithm: string | null = null;
  /** The number of clusters or components. */
  @property({ type: Number }) components: number | null = null;
  /** The constraint on the covariances. */
  @property() covariance: string | null = null;
  /** Fixes the start, and Gibbs's draws. */
  @property({ type: Number }) seed: number | null = null;

  @state() private settings: Settings = { algorithm: "em", components: 2, covariance: "full", seed: 0 };
  @state() private section = 0;

  protected readonly label = mixture.label;
  protected readonly panels = ["tools", "tabs", "settings", "plot", "curve", "parameters", "steps"];
  protected override readonly defaultDigits = 3;

  private readonly player = new Player(this, STEP_MS);
  private readonly viewports = { plot: new Viewport(this), curve: new Viewport(this) };
  private readonly board = new Board(this, {
    onLoad: (points, byReader) => this.adopt(points, byReader),
    onEdit: () => this.change({}),
  });

  private readonly run = new Computation(this, {
    inputs: () => (this.fittable ? [this.board.rows, this.settings] : undefined),
    compute: solve,
    done: ({ history, model, rows }) => {
      this.player.moveTo(history.length - 1);
      this.announceEdit(() => structuredClone({ model, input: { columns: this.board.names, rows } }));
    },
  });

  private readonly frame = new Computation(this, {
    inputs: () => (this.run.value && this.run.current ? [this.run.value, this.player.position] : undefined),
    compute: frameAt,
  });

  /** That of the update which leaves the frame on show or, at the end, of the one that led to it. */
  private readonly working = new Computation(this, {
    inputs: () => {
      const { value, current } = this.run;
      if (!value || !current || this.player.playing || this.sliding || !this.shows("steps")) return undefined;
      return [value, Math.min(this.player.position + 1, value.history.length - 1)];
    },
    compute: explain,
  });

  private get fittable(): boolean {
    return this.board.rows.length >= this.settings.components;
  }

  private adopt(points: Points, byReader: boolean): void {
    const axes = splitList(this.columns ?? "", points.columns).map((name) => points.columns.indexOf(name));
    if (!byReader && axes.length > 0 && !axes.includes(-1)) this.board.show(points, [...new Set(axes)].slice(0, 2));
    const given = COUNTS.find((count) => count === this.components);
    this.settings = { ...this.settings, components: (!byReader && given) || componentsOf(points) };
    this.unannounced = byReader;
  }

  private change(settings: Partial<Settings>): void {
    this.player.pause();
    this.settings = { ...this.settings, ...settings };
    this.unannounced = true;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (["example", "src", "columns"].some((name) => changed.has(name)))
      this.board.start({ src: this.src, parent: this, example: exampleNames.find((name) => name === this.example) });
    const given: Settings = {
      algorithm: algorithms.find((name) => name === this.algorithm) ?? "em",
      covariance: covariances.find((name) => name === this.covariance) ?? "full",
      components: COUNTS.find((count) => count === this.components) ?? this.settings.components,
      seed: Number.isSafeInteger(this.seed) ? Number(this.seed) : 0,
    };
    const changes = Object.entries(given).filter(([name]) => changed.has(name));
    if (changes.length > 0) this.settings = { ...this.settings, ...Object.fromEntries(changes) };
  }

  protected override checkAttributes(): unknown {
    const choices = { example: exampleNames, algorithm: algorithms, covariance: covariances, components: COUNTS };
    for (const [name, known] of Object.entries(choices)) {
      const [given, names] = [this[name as keyof typeof choices], known.map(String)];
      if (given !== null && !names.includes(String(given)))
        return unknownChoice(name, this.getAttribute(name) ?? String(given), names);
    }
    if (!Number.isSafeInteger(this.seed ?? 0))
      return new Mistake("INVALID_INPUT", "seed", mixture.badSeed, [this.getAttribute("seed") ?? String(this.seed)]);
    const known = this.board.authored?.columns;
    const unknown = known && splitList(this.columns ?? "", known).find((name) => !known.includes(name));
    return unknown ? unknownChoice("columns", unknown, known) : super.checkAttributes();
  }

  protected override caption() {
    const { example, fileName } = this.board.points ?? {};
    if (!example) return fileName ?? nothing;
    return html`<b>${this.look.say(mixture[example])}</b> ${this.look.say(mixture[`${example}-note`])}`;
  }

  protected override actions() {
    return progress(this.look, this.run);
  }

  protected renderPanels() {
    const { look, board } = this;
    const editable = this.shows("tools") && !this.readonly;
    if (!board.points && !board.failed) return waiting(look);
    const list = {
      id: "algorithm",
      label: look.say(mixture.algorithm),
      tabs: algorithms.map((name) => [name, look.say(mixture[name])] as const),
      selected: this.settings.algorithm,
      onSelect: (algorithm: Settings["algorithm"]) => this.change({ algorithm }),
    };
    const figure = () => (this.shows("tabs") ? tabs(list, this.renderFigure(editable)) : this.renderFigure(editable));
    return dropZone(
      editable ? board.open : undefined,
      html`${editable ? html`<div class="panel stack">${board.tools(look)}${board.failure(look)}</div>` : board.failure(look)}
        ${board.points ? html`<div class="panel stack">${figure()}</div>` : nothing}
        ${this.shows("steps") && this.fittable ? this.renderWorking() : nothing}`,
    );
  }

  private renderFigure(editable: boolean) {
    const { look, board, run } = this;
    const error = run.error ?? this.frame.error;
    const frame = this.fittable && !error && !run.stopped ? this.frame.value : undefined;
    const plot = {
      viewport: this.viewports.plot,
      // The last frame stays until the next is ready, so that the colours do not blink.
      rows: frame?.run.rows ?? board.rows,
      names: board.names,
      framed: board.points?.example !== undefined && board.axes.join() === "0,1",
      frame,
      onAdd: editable ? board.add : undefined,
    };
    const warnings = (frame?.run.warnings ?? []).map((warning) => describeWarning(warning, look.language));
    return html`${this.shows("settings") ? this.renderSettings() : nothing}
      <div class="side-by-side">
        ${this.shows("plot") ? html`<div class="plot stack">${scatter(look, plot)}${editable ? board.editor(look) : nothing}</div>` : nothing}
        ${frame ? this.renderResults(frame) : nothing}
      </div>
      ${this.fittable ? nothing : html`<p class="hint" role="status">${look.say(mixture.tooFew, this.settings.components)}</p>`}
      ${error ? notice("error", describe(error, look.language)) : nothing}
      ${run.stopped ? notice("warning", look.say(mixture.stopped)) : nothing}
      ${[...new Set(warnings)].map((warning) => notice("warning", warning))}`;
  }

  private renderSettings() {
    const { look, settings } = this;
    const hint = html`<p class="hint">${look.say(mixture[`${settings.algorithm}-note`])}</p>`;
    if (this.readonly) return hint;
    const clusters = settings.algorithm === "k-means";
    const shape = choice({
      label: look.say(mixture.covariance),
      options: covariances.map((name) => [name, look.say(mixture[name])] as const),
      value: settings.covariance,
      onChoose: (covariance) => this.change({ covariance }),
    });
    return html`${hint}<div class="row controls">
      ${choice({
        label: look.say(clusters ? mixture.clusters : mixture.components),
        options: COUNTS.map((count) => [count, String(count)] as const),
        value: settings.components,
        onChoose: (components) => this.change({ components }),
      })}
      ${clusters ? nothing : shape}
      ${button({ label: look.say(mixture.restart), onClick: () => this.change({ seed: settings.seed + 1 }) })}
    </div>`;
  }

  private renderResults(frame: Frame) {
    const { look, player } = this;
    const count = frame.run.history.length;
    return html`<div class="results stack">
      ${transport(look, player, Math.min(player.position, count - 1), count)}
      ${this.shows("curve") ? curve(look, this.viewports.curve, frame) : nothing}
      ${this.shows("parameters") ? parameters(look, frame) : nothing}
    </div>`;
  }

  private renderWorking() {
    const { look } = this;
    if (!this.working.value) return nothing;
    const { trace, update } = this.working.value;
    const onMove = (section: number) => {
      this.section = section;
    };
    return html`<div class="panel working stack ${this.working.current ? "" : "stale"}">
      <p class="label">${look.say(mixture.workingOf, update)}</p>
      ${trace ? workedSteps(look, { trace, position: this.section, onMove }) : html`<p class="hint">${look.say(mixture.noWorking)}</p>`}
    </div>`;
  }
}
