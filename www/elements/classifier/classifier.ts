import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { splitList } from "../../../wasm/src/text/lists.js";
import type { NaiveBayesFamily } from "../../../wasm/src/types.js";
import { classifier } from "../../messages/classifier.js";
import { common } from "../../messages/common.js";
import { button, choice, progress } from "../../views/controls.js";
import { dropZone, type OpenedFile, openButton, openFailure } from "../../views/file-picker.js";
import { fold } from "../../views/fold.js";
import { notice, waiting } from "../../views/notice.js";
import { tabs } from "../../views/tabs.js";
import { workedSteps } from "../../views/worked-steps.js";
import { Computation } from "../base/computation.js";
import { PgmElement } from "../base/element.js";
import { describe, describeWarning, describeWarningWithLine, describeWithPlace, pathOf } from "../base/problems.js";
import { Viewport } from "../base/viewport.js";
import { swatch } from "./colours.js";
import { examples } from "./examples.js";
import { findRegions, numericFeatures, regionChart } from "./regions.js";
import { classifyRow, reasons, rowFields, type Typed } from "./row.js";
import { calibrationChart, confusionTable, scoreTable } from "./scores.js";
import { columnRoles, settingsPanel } from "./settings.js";
import { type Loaded, loadTable, type Source, tableEditor } from "./source.js";
import { classifierStyles } from "./styles.js";
import { type Columns, type Rival, resolve, rivals, type Settings, type Trained, train } from "./train.js";

const MOST_WARNINGS = 3;

/** Naive Bayes and a log-linear model, learned from the same table, classifying the same row. */
export class PgmClassifier extends PgmElement {
  static override styles = [PgmElement.styles, classifierStyles];

  /** A built-in table. */
  @property() example: string | null = null;
  /** The address of a CSV file. */
  @property() src: string | null = null;
  /** The column that holds the class. Default: the last. */
  @property({ attribute: "label" }) labelColumn: string | null = null;
  /** The columns to learn from. Default: all the others. */
  @property() features: string | null = null;
  /** The columns whose numbers are only names. */
  @property() categorical: string | null = null;
  /** The column of texts to learn from, in place of the features. */
  @property() words: string | null = null;
  /** The row to classify: a value for each feature, or a text. */
  @property() row: string | null = null;
  /** The family of naive Bayes. */
  @property() family: string | null = null;
  /** What naive Bayes adds to each count. */
  @property({ type: Number }) smoothing: number | null = null;
  /** The log-linear model's penalty on Σw². */
  @property({ type: Number }) l2: number | null = null;
  /** The share of the rows that is held out. */
  @property({ type: Number, attribute: "hold-out" }) holdOut: number | null = null;
  /** Chooses those rows. */
  @property({ type: Number }) seed: number | null = null;
  /** The model whose worked steps show first. */
  @property() algorithm: string | null = null;

  @state() private source: Source = {};
  /** What the reader has chosen. These win over the attributes. */
  @state() private chosen: { columns?: Columns; settings?: Partial<Settings>; row?: Typed } = {};
  @state() private axes: string[] = [];
  @state() private shown: { rival: Rival; position: number } = { rival: rivals[0], position: 0 };
  @state() private unfolded = false;

  protected readonly label = classifier.label;
  protected readonly panels = ["examples", "settings", "regions", "row", "steps", "scores", "data"];
  protected override readonly defaultDigits = 3;

  private readonly viewports = { "naive-bayes": new Viewport(this), "log-linear": new Viewport(this) };
  private readonly calibrationViewport = new Viewport(this);

  private readonly loading = new Computation(this, {
    inputs: () => {
      const isReaders = this.source.opened || this.source.edited !== undefined;
      return [this, this.source, this.example, this.src, isReaders ? undefined : this.language];
    },
    compute: loadTable,
  });

  private readonly training = new Computation(this, {
    inputs: () => {
      const { value, current } = this.loading;
      const given = [this.labelColumn, this.features, this.categorical, this.words, this.family];
      const numbers = [this.smoothing, this.l2, this.holdOut, this.seed];
      return value && current ? [value, this.chosen.columns, this.chosen.settings, ...given, ...numbers] : undefined;
    },
    compute: (pgm, [loaded], controls) => train(pgm, [loaded.table, this.columns, this.settingsFor(loaded)], controls),
  });

  private readonly classifying = new Computation(this, {
    inputs: () => (this.trained ? [this.trained, this.chosen.row, this.row] : undefined),
    compute: (pgm, [trained], controls) => classifyRow(pgm, [trained, this.typedFor(trained)], controls),
    done: ({ trained: { models, columns, settings }, row }) => {
      this.announceEdit(() => structuredClone({ model: models, input: { row, ...columns, ...settings } }));
    },
  });

  private readonly mapping = new Computation(this, {
    inputs: () => {
      const [x, y] = this.trained && this.shows("regions") ? this.axesFor(this.trained) : [];
      return this.trained && y !== undefined ? [this.trained, x, y] : undefined;
    },
    compute: findRegions,
  });

  private get trained(): Trained | undefined {
    return this.training.current ? this.training.value : undefined;
  }

  /** The attributes that name columns are about the author's table alone. */
  private get isAuthors(): boolean {
    return !this.source.example && !this.source.opened;
  }

  private get columns(): Columns {
    if (this.chosen.columns || !this.isAuthors) return this.chosen.columns ?? {};
    const list = (text: string | null) => (text === null ? undefined : splitList(text));
    const [label, words] = [this.labelColumn ?? undefined, this.words ?? undefined];
    return { label, words, features: list(this.features), categorical: list(this.categorical) };
  }

  private settingsFor({ example }: Loaded): Settings {
    const family = ((this.isAuthors && this.family) || undefined) as NaiveBayesFamily | undefined;
    const holdOut = this.holdOut ?? example?.holdOut ?? 0.3;
    return {
      smoothing: this.smoothing ?? 1,
      l2: this.l2 ?? 1,
      holdOut,
      seed: this.seed ?? 0,
      family,
      ...this.chosen.settings,
    };
  }

  /** The reader's row, or the author's, or the example's, or else the first that is held out. */
  private typedFor({ table, columns: { words, features }, heldOut }: Trained): Typed {
    const [first = 0] = heldOut;
    const cells = table.columns.map((name, j): [string, string] => [name, String(table.rows[first][j] ?? "")]);
    const isPlain = !this.chosen.columns && (!this.isAuthors || (this.features ?? this.labelColumn) === null);
    const line =
      (this.isAuthors ? this.row : null) ?? (isPlain ? this.loading.value?.example?.row[this.language] : undefined);
    const values = line === undefined ? [] : words === null ? line.split(/[,，]/) : [line];
    const given = values.map((value, j): [string, string] => [words ?? features[j], value.trim()]);
    return new Map([...(line === undefined ? cells : given), ...(this.chosen.row ?? [])]);
  }

  private axesFor(trained: Trained): string[] {
    const numeric = numericFeatures(trained);
    return [...new Set([...this.axes.filter((name) => numeric.includes(name)), ...numeric])].slice(0, 2);
  }

  private choose(change: PgmClassifier["chosen"]): void {
    this.chosen = { ...this.chosen, ...change };
    this.unannounced = true;
  }

  private open(source: Source): void {
    [this.source, this.chosen, this.axes, this.unannounced] = [source, {}, [], true];
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const hasAny = (...names: string[]) => names.some((name) => changed.has(name));
    const { columns, settings, row } = this.chosen;
    if (hasAny("example", "src")) [this.source, this.chosen] = [{}, {}];
    else if (hasAny("labelColumn", "features", "categorical", "words")) this.chosen = { settings };
    else if (hasAny("smoothing", "l2", "holdOut", "seed", "family")) this.chosen = { columns, row };
    else if (hasAny("row")) this.chosen = { columns, settings };
    if (hasAny("algorithm"))
      this.shown = { rival: rivals.find((name) => name === this.algorithm) ?? rivals[0], position: 0 };
    if (hasAny("view")) this.unfolded = this.lists("data");
  }

  /** An example's names change with the language. */
  protected override languageChanged(): void {
    if (this.loading.value?.example) this.chosen = { settings: this.chosen.settings };
  }

  protected override checkAttributes(): unknown {
    return this.checkChoices({ example: Object.keys(examples), algorithm: rivals }) ?? super.checkAttributes();
  }

  protected override caption() {
    const example = this.loading.value?.example;
    return example ? html`<b>${this.look.say(example.title)}</b> ${this.look.say(example.credit)}` : nothing;
  }

  protected override actions() {
    return progress(this.look, this.training);
  }

  /** Puts the row that a path leads to before a sentence. */
  private placed(path: string | undefined, sentence: string): string {
    const row = path?.match(/^rows\.\w+\[(\d+)\]/)?.[1];
    return row === undefined ? sentence : this.look.say(classifier.inRow, Number(row) + 1, sentence);
  }

  protected renderPanels() {
    const { look, loading, training } = this;
    const trained = training.value;
    const failed = loading.error || training.error;
    const stale = failed || training.stopped ? "stale" : "";
    const onOpen = (opened: OpenedFile) => this.open({ opened });
    const picker = { hint: look.say(classifier.fileHint), opened: this.source.opened, error: loading.error, onOpen };
    const exampleButton = ([name, example]: [string, Loaded["example"] & {}]) =>
      button({
        label: look.say(example.title),
        pressed: example === loading.value?.example,
        onClick: () => this.open({ example: name }),
      });
    const opens = this.shows("examples") && !this.readonly;
    const warnings = [
      ...(loading.value?.warnings ?? []).map((warning) => describeWarningWithLine(warning, look.language)),
      ...(trained?.warnings ?? []).map((warning) => this.placed(warning.path, describeWarning(warning, look.language))),
    ];
    const isOption = /^options\.(smoothing|l2|holdOut|seed|family)/.test(pathOf(training.error));
    const explain = (error: unknown) =>
      isOption ? describeWithPlace(error, look.language) : this.placed(pathOf(error), describe(error, look.language));
    const top = [
      opens && html`<div class="row">${Object.entries(examples).map(exampleButton)}${openButton(look, picker)}</div>`,
      this.shows("settings") && loading.value && this.renderSettings(loading.value),
      loading.error &&
        (picker.opened ? openFailure(look, picker) : notice("error", describeWithPlace(loading.error, look.language))),
      training.error && notice("error", explain(training.error)),
      training.stopped && notice("warning", look.say(classifier.stopped)),
      ...(failed ? [] : warnings.slice(0, MOST_WARNINGS).map((warning) => notice("warning", warning))),
    ];
    return dropZone(
      opens ? onOpen : undefined,
      html`${top.some(Boolean) ? html`<div class="panel stack">${top.map((part) => part || nothing)}</div>` : nothing}
        ${this.renderData()}
        ${trained || stale ? nothing : waiting(look)}
        ${trained ? html`<div class=${stale}>${this.renderRegions(trained)}${this.renderRow(trained)}${this.renderScores(trained)}</div>` : nothing}`,
    );
  }

  private renderSettings(loaded: Loaded) {
    return settingsPanel(this.look, {
      settings: this.settingsFor(loaded),
      ofWords: resolve(loaded.table, this.columns).words !== null,
      onChange: (change) => this.choose({ settings: { ...this.chosen.settings, ...change } }),
    });
  }

  private renderData() {
    const { look, loading } = this;
    if (!this.shows("data") || !loading.value) return nothing;
    const { table, text } = loading.value;
    const onToggle = (open: boolean) => {
      this.unfolded = open;
    };
    const onEdit = (edited: string) => {
      this.choose({ settings: this.settingsFor(loading.value as Loaded) });
      this.source = { ...this.source, edited };
    };
    const onAssign = (columns: Columns) =>
      this.choose({ columns, settings: { ...this.chosen.settings, family: undefined } });
    const content = () => html`${columnRoles(look, table, this.columns, onAssign)}
      ${tableEditor(look, this.source.edited ?? text, Boolean(loading.error), onEdit)}`;
    const title = look.say(classifier.data, table.rows.length, resolve(table, this.columns).label);
    return fold({ name: "data", title, open: this.unfolded, onToggle }, content);
  }

  private type(...cells: [name: string, text: string][]): void {
    this.choose({ row: new Map([...(this.chosen.row ?? []), ...cells]) });
  }

  private renderRegions(trained: Trained) {
    const { look } = this;
    const [regions, numeric, axes] = [this.mapping.value, numericFeatures(trained), this.axesFor(trained)];
    if (!regions || axes.length < 2 || !this.shows("regions")) return nothing;
    const axis = (at: number) =>
      choice({
        label: look.say(at === 0 ? classifier.across : classifier.up),
        options: numeric.map((name) => [name, name]),
        value: axes[at],
        onChoose: (name) => {
          this.axes = axes.includes(name) ? axes.toReversed() : axes.with(at, name);
        },
      });
    const onPick = (...place: string[]) =>
      this.type(...regions.copies.flatMap((names, at) => names.map((name): [string, string] => [name, place[at]])));
    const row = this.classifying.value?.row;
    const hasOthers = trained.columns.features.length > regions.copies.flat().length;
    return html`<div class="panel stack">
      <div class="halves">${rivals.map((rival) => regionChart(look, { regions, rival, row, onPick, viewport: this.viewports[rival] }))}</div>
      <div class="row legend">
        ${regions.trained.models["naive-bayes"].classes.map((name, i) => html`<span>${swatch(i)}${name}</span>`)}
        ${numeric.length > 2 ? [0, 1].map(axis) : nothing}
        <span class="hint">${look.sentences(look.say(classifier.regionsHint), hasOthers && look.say(classifier.othersMissing), !look.locked && look.say(classifier.pickHint))}</span>
      </div>
    </div>`;
  }

  private renderRow(trained: Trained) {
    const { look } = this;
    const { value, error } = this.classifying;
    const { rival, position } = this.shown;
    const show = (rival: Rival, position: number) => {
      this.shown = { rival, position };
    };
    const fields = { trained, typed: this.typedFor(trained), invalid: pathOf(error) };
    const row = html`<div class="panel stack">
      <p class="title">${look.say(classifier.row)}</p>
      ${rowFields(look, { ...fields, onType: (name, text) => this.type([name, text]) })}
      ${error ? notice("error", describe(error, look.language)) : nothing}
      ${value ? html`<div class="halves ${error ? "stale" : ""}">${rivals.map((rival) => html`<div class="stack">${reasons(look, value, rival)}</div>`)}</div>` : nothing}
    </div>`;
    const trace = value?.answers[rival].result?.trace;
    const names = rivals.map((rival) => [rival, look.say(classifier[rival])] as const);
    const steps = tabs(
      {
        id: "steps",
        label: look.say(common.workedSteps),
        tabs: names,
        selected: rival,
        onSelect: (rival) => show(rival, 0),
      },
      trace ? workedSteps(look, { trace, position, onMove: (position) => show(rival, position) }) : nothing,
    );
    return html`${this.shows("row") ? row : nothing}
      ${this.shows("steps") ? html`<div class="panel stack ${error ? "stale" : ""}">${steps}</div>` : nothing}`;
  }

  private renderScores(trained: Trained) {
    const { look } = this;
    if (!this.shows("scores")) return nothing;
    return html`<div class="panel halves">
      <div class="stack">
        ${scoreTable(look, trained)}
        <div class="halves matrices">${rivals.map((rival) => confusionTable(look, trained, rival))}</div>
        <p class="hint">${look.say(classifier.confusionHint)}</p>
      </div>
      ${calibrationChart(look, this.calibrationViewport, trained)}
    </div>`;
  }
}
