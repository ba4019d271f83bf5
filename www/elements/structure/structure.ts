import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { Controls, Warning } from "../../../wasm/src/types.js";
import { common } from "../../messages/common.js";
import { structure } from "../../messages/structure.js";
import { button, choice, numberOptions, progress } from "../../views/controls.js";
import { dropZone, type OpenedFile, openButton, openFailure } from "../../views/file-picker.js";
import { fold } from "../../views/fold.js";
import { Look } from "../../views/look.js";
import { notice, waiting } from "../../views/notice.js";
import { workedSteps } from "../../views/worked-steps.js";
import { Computation } from "../base/computation.js";
import { PgmElement } from "../base/element.js";
import type { Engine } from "../base/engine.js";
import { describe, describeWarningWithLine, describeWithPlace } from "../base/problems.js";
import { download } from "../base/save-svg.js";
import { documentParsed, fetchSource, scriptText } from "../base/source.js";
import { type Dataset, drawRows, type NetworkName, networkNames, networks, readRows } from "./dataset.js";
import { type Learned, learn, type Settings } from "./learn.js";
import { SearchPanel } from "./search-panel.js";
import { methods, scores, settingsPanel } from "./settings-panel.js";
import { structureStyles } from "./styles.js";

/** Where the rows come from. "given" is the author's table or, if there is none, the author's example. */
interface Source {
  from: "given" | NetworkName | OpenedFile;
  rows: number;
  seed: number;
}

const isAboutTables = ({ code }: Warning) => code === "PARENT_STATES_UNSEEN";

/** A Bayesian network learned from a table, move by move, and then open to queries. */
export class PgmStructure extends PgmElement {
  static override styles = [PgmElement.styles, structureStyles];

  /** The built-in network that rows are drawn from. */
  @property() example: string | null = null;
  /** The address of a CSV file. */
  @property() src: string | null = null;
  /** The text of a CSV file. */
  @property({ attribute: false }) text: string | null = null;
  /** How many rows are drawn. */
  @property({ type: Number }) rows: number | null = null;
  /** The seed of those draws. */
  @property({ type: Number }) seed: number | null = null;
  /** The search. */
  @property() method: string | null = null;
  /** The score. */
  @property() score: string | null = null;
  /** The level of the tests. */
  @property({ type: Number }) alpha: number | null = null;
  /** The most parents of a variable. */
  @property({ type: Number, attribute: "max-parents" }) maxParents: number | null = null;
  /** The arcs that must be there, as a list: "A -> B, C -> B". */
  @property() required: string | null = null;
  /** The arcs that must not. */
  @property() forbidden: string | null = null;

  @state() private source = this.givenSource();
  @state() private settings = this.givenSettings();
  @state() private unfolded = false;
  @state() private section = 0;

  protected readonly label = structure.label;
  protected readonly panels = ["data", "settings", "search", "chart", "comparison", "steps", "network"];
  protected override readonly defaultDigits = 3;

  private readonly search = new SearchPanel(this);

  private readonly loading = new Computation(this, {
    // Only an example has names in two languages.
    inputs: () => [this.source, typeof this.source.from === "string" && this.language],
    compute: (pgm, [source], controls) => this.load(pgm, source, controls),
  });

  private readonly learning = new Computation(this, {
    inputs: () => this.loading.value && [this.loading.value, this.settings],
    compute: learn,
    done: ({ result, options }) => {
      this.search.reset();
      this.announceEdit(() => structuredClone({ model: result.model, input: options }));
    },
  });

  private readonly working = new Computation(this, {
    inputs: () => (this.unfolded && this.learning.value ? [this.learning.value] : undefined),
    compute: async (pgm, [{ dataset, options }], controls) =>
      (await pgm.learnStructure(dataset.table, { ...options, ...controls, explain: true })).trace,
    done: () => {
      this.section = 0;
    },
  });

  private givenSource(): Source {
    return { from: "given", rows: this.rows ?? 5000, seed: this.seed ?? 0 };
  }

  private givenSettings(): Settings {
    return {
      method: methods.find((name) => name === this.method) ?? methods[0],
      score: scores.find((name) => name === this.score) ?? scores[0],
      alpha: this.alpha ?? 0.05,
      maxParents: this.maxParents,
      required: this.required ?? "",
      forbidden: this.forbidden ?? "",
      omitted: [],
    };
  }

  /** The author's table, where it is in the page. */
  private get givenText(): string | undefined {
    return this.text ?? scriptText(this, "text/csv");
  }

  private async load(pgm: Engine, { from, rows, seed }: Source, controls: Controls): Promise<Dataset> {
    if (typeof from !== "string") return readRows(pgm, await from.file.arrayBuffer(), controls, from.encoding);
    if (from === "given") {
      if (this.src && this.text === null) return readRows(pgm, await fetchSource(this.src, controls.signal), controls);
      await documentParsed();
      if (this.givenText !== undefined) return readRows(pgm, this.givenText, controls);
    }
    const name = networkNames.find((name) => name === (from === "given" ? this.example : from)) ?? networkNames[0];
    return drawRows(pgm, networks[name], this.language, { ...controls, count: rows, seed });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (["example", "src", "text", "rows", "seed"].some((name) => changed.has(name))) this.source = this.givenSource();
    for (const [name, value] of Object.entries(this.givenSettings()))
      if (changed.has(name)) this.settings = { ...this.settings, [name]: value };
    if (changed.has("view")) this.unfolded = this.lists("steps");
  }

  protected override checkAttributes(): unknown {
    return this.checkChoices({ example: networkNames, method: methods, score: scores }) ?? super.checkAttributes();
  }

  /** Constraints name columns, so they do not outlast the table. */
  private changeSource(change: Partial<Source>): void {
    [this.source, this.unannounced] = [{ ...this.source, ...change }, true];
    if (change.from) this.settings = { ...this.settings, required: "", forbidden: "", omitted: [] };
  }

  protected override caption() {
    const example = this.loading.value?.example;
    return example ? html`<b>${this.look.say(example.title)}</b> ${this.look.say(example.credit)}` : nothing;
  }

  protected override actions() {
    const model = this.learning.value?.result.model;
    const onClick = () => download("network.json", "application/json", JSON.stringify(model));
    return html`${progress(this.look, this.learning)}
      ${model ? button({ label: this.look.say(structure.save), icon: "download", kind: "quiet", onClick }) : nothing}`;
  }

  protected renderPanels() {
    const { look, settings, learning } = this;
    const [dataset, learned] = [this.loading.value, learning.value];
    const stale = learning.error || learning.stopped ? "stale" : "";
    const onChange = (change: Partial<Settings>) => {
      [this.settings, this.unannounced] = [{ ...this.settings, ...change }, true];
    };
    const onOpen = (from: OpenedFile) => this.changeSource({ from });
    const ofSearch = stale ? [] : (learned?.result.warnings ?? []).filter((warning) => !isAboutTables(warning));
    const warnings = [...(dataset?.warnings ?? []), ...ofSearch];
    return dropZone(
      this.shows("data") && !this.readonly ? onOpen : undefined,
      html`<div class="panel stack inputs">
          ${this.renderSource(onOpen)}
          ${dataset && this.shows("settings") ? settingsPanel(look, { settings, dataset, onChange }) : nothing}
          ${learning.error ? notice("error", describe(learning.error, look.language)) : nothing}
          ${learning.stopped ? notice("warning", look.say(structure.stopped)) : nothing}
          ${warnings.slice(0, 5).map((warning) => notice("warning", describeWarningWithLine(warning, look.language)))}
        </div>
        ${learned || stale || this.loading.error ? nothing : waiting(look)}
        ${learned ? this.renderLearned(learned, stale) : nothing}`,
    );
  }

  private renderSource(onOpen: (opened: OpenedFile) => void) {
    const { look, source } = this;
    const { value: dataset, error } = this.loading;
    const opened = typeof source.from === "string" ? undefined : source.from;
    const picker = { hint: look.say(structure.dropHint), opened, error, onOpen };
    const failure =
      error && !opened ? notice("error", describeWithPlace(error, look.language)) : openFailure(look, picker);
    if (!this.shows("data")) return failure;

    const options: [Source["from"], string][] = networkNames.map((name) => [name, look.say(networks[name].title)]);
    const authored = Boolean(this.src) || this.givenText !== undefined;
    if (authored) options.unshift(["given", look.say(structure.givenTable)]);
    if (opened) options.unshift([opened, opened.file.name]);
    const value =
      source.from === "given" && !authored
        ? (networkNames.find((name) => name === this.example) ?? networkNames[0])
        : source.from;
    const drawn = html`${choice({
      label: look.say(structure.rows),
      options: numberOptions([100, 500, 1000, 5000, 20_000, 50_000], source.rows),
      value: source.rows,
      onChoose: (rows) => this.changeSource({ rows }),
    })}
      ${button({ label: look.say(structure.redraw), onClick: () => this.changeSource({ seed: source.seed + 1 }) })}`;
    const summary = ({ table, binned }: Dataset) =>
      look.sentences(
        look.say(structure.size, table.rows.length, table.columns.length),
        binned.length > 0 && look.say(structure.binned, binned.join(", ")),
      );
    return html`<fieldset class="row controls" aria-label=${look.say(structure.data)} ?disabled=${look.locked}>
        ${choice({ label: look.say(structure.data), options, value, onChoose: (from) => this.changeSource({ from }) })}
        ${value === "given" || opened ? nothing : drawn}
        ${look.locked ? nothing : html`<span class="row">${openButton(look, picker)}</span>`}
      </fieldset>
      ${failure}
      ${dataset && !dataset.example && !error ? html`<p class="hint size">${summary(dataset)}</p>` : nothing}`;
  }

  private renderLearned(learned: Learned, stale: string) {
    const { look } = this;
    const shows = (panel: string) => this.shows(panel);
    // The nested figure's changes are to its evidence, and not to what this element announces.
    const network = html`<div class="panel stack query ${stale}">
      <p class="label">${look.say(structure.query)}</p>
      <pgm-network
        view="evidence, graph, table"
        .model=${learned.result.model}
        ?readonly=${look.locked}
        @pgm-change=${(event: Event) => event.stopPropagation()}
      ></pgm-network>
      ${learned.result.warnings.filter(isAboutTables).map((warning) => html`<p class="hint">${describeWarningWithLine(warning, look.language)}</p>`)}
    </div>`;
    return html`${shows("search") ? html`<div class="panel stack search ${stale}">${this.search.render(look, learned, shows)}</div>` : nothing}
      ${shows("steps") ? this.renderSteps() : nothing}
      ${shows("network") ? network : nothing}`;
  }

  private renderSteps() {
    const { look, unfolded } = this;
    const { value: trace, error } = this.working;
    const onToggle = (open: boolean) => {
      this.unfolded = open;
    };
    const onMove = (section: number) => {
      this.section = section;
    };
    // The steps subtract large scores, so they need more digits than the rest.
    const precise = new Look(look.language, look.digits + 4, look.locked, look.font);
    const steps = () => (trace ? workedSteps(precise, { trace, position: this.section, onMove }) : nothing);
    return fold({ name: "steps", title: look.say(common.workedSteps), open: unfolded, onToggle }, () =>
      error ? notice("error", describe(error, look.language)) : steps(),
    );
  }
}
