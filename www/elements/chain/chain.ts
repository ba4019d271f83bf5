import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { splitList } from "../../../wasm/src/text/lists.js";
import type { MarkovChainModel } from "../../../wasm/src/types.js";
import { allNames } from "../../examples/example.js";
import { chain, chainTabs } from "../../messages/chain.js";
import { hmm } from "../../messages/hmm.js";
import { button } from "../../views/controls.js";
import { notice } from "../../views/notice.js";
import { tabs } from "../../views/tabs.js";
import { Computation } from "../base/computation.js";
import { ModelElement } from "../base/model-element.js";
import { Player } from "../base/player.js";
import { describe, describeWithPlace } from "../base/problems.js";
import { Viewport } from "../base/viewport.js";
import { diagram } from "./diagram.js";
import { type Draft, draftOf, withRemoved } from "./draft.js";
import { fitTab } from "./fit-tab.js";
import { absorptionTab, stationaryTab } from "./long-run-tabs.js";
import { modelPanel, showsError } from "./model-panel.js";
import type { Stage } from "./parts.js";
import { readSequences, writeSequences } from "./sequences.js";
import { type Answer, answer, check, type Settings, type Tab, tabNames, targetNames } from "./solve.js";
import { chainStyles } from "./styles.js";
import { distributionTab, walkTab } from "./time-tabs.js";

const defaults: Settings = { steps: 10, targets: [], length: 1000, seed: 0, order: 1, pseudocount: 0 };
const ranges = { steps: [1, 1000], seed: [0, 2 ** 32] } as const;
const DRAWN_LENGTH = 100;

/** A Markov chain to edit and run, with its long run, its absorption, a random walk, and a fit to typed sequences. */
export class PgmChain extends ModelElement<MarkovChainModel> {
  static override styles = [ModelElement.styles, chainStyles];

  /** The tab to start on. Default: "distribution". */
  @property() algorithm: string | null = null;
  /** The number of steps to follow the distribution for. Default: 10. */
  @property({ type: Number }) steps: number | null = null;
  /** The states to stop at, as a list. Default: the closed classes. */
  @property() targets: string | null = null;
  /** The seed of the first walk. Default: 0. */
  @property({ type: Number }) seed: number | null = null;
  /** The sequences to fit a chain to, one on each line. */
  @property() observations: string | null = null;

  @state() private draft: Draft | undefined;
  @state() private shownTable = 0;
  @state() private tab: Tab = "distribution";
  @state() private settings = defaults;
  /** The sequences as they stand in their field. */
  @state() private text = "";
  /** Set while a sequence is wanted from the model. */
  @state() private drawing: { seed: number } | undefined;
  @state() private edited = false;

  protected readonly label = chain.label;
  protected readonly panels = ["model", "diagram", "tabs", "answers", "steps"];
  protected readonly modelType = "markov-chain";
  protected readonly defaultExample = "weather";
  protected readonly inputProperty = ["steps", "targets", "seed", "observations"];

  private draws = 0;
  private readonly player = new Player(this);
  private readonly viewport = new Viewport(this);

  private readonly checked = new Computation(this, {
    inputs: () => this.draft && [this.draft],
    compute: (pgm, [draft], controls) => check(pgm, draft, controls),
  });

  private readonly answers = new Computation(this, {
    inputs: () => {
      const { value, current } = this.checked;
      return value && current ? [value, this.tab, this.settings, this.shows("steps"), this.text] : undefined;
    },
    compute: (pgm, [checked, tab, settings, explained, text], controls) =>
      answer(pgm, [checked, tab, settings, explained], this.read(text), controls),
    done: ({ model }) => {
      const input = { targets: targetNames(model, this.settings), sequences: this.read(this.text) };
      this.announceEdit(() => ({ model, input }));
    },
  });

  protected readonly drawn = new Computation(this, {
    inputs: () => this.drawing && this.checked.value && [this.checked.value.model, this.drawing.seed],
    compute: (pgm, [model, seed], controls) => pgm.sample(model, { ...controls, seed, length: DRAWN_LENGTH }),
    done: ({ sequences }) => {
      this.drawing = undefined;
      this.setText(writeSequences(sequences));
    },
  });

  protected start(model: MarkovChainModel): void {
    [this.draft, this.shownTable, this.settings] = [draftOf(model), 0, defaults];
    this.edited = this.unannounced = false;
    this.startInput();
  }

  protected startInput(changed?: PropertyValues): void {
    const states = this.draft?.states ?? [];
    const targets = splitList(this.targets ?? "", [...states, ...allNames(this.loaded?.example)])
      .map((name) => this.ownName(name))
      .map((name) => (states.includes(name) ? states.indexOf(name) : name));
    const given = { steps: this.whole("steps"), seed: this.whole("seed"), targets };
    const fresh = Object.entries(given).filter(([name]) => changed?.has(name) ?? true);
    this.settings = { ...this.settings, ...Object.fromEntries(fresh) };
    if (changed?.has("observations") ?? true)
      this.text = this.translated(this.observations ?? this.loaded?.example?.observations ?? "");
    this.rewind();
  }

  protected override languageChanged(): void {
    if (!this.draft || !this.loaded?.example) return;
    this.draft = { ...this.draft, states: this.draft.states.map(this.localised) };
    this.text = this.translated(this.text);
  }

  /** The value of a number attribute, or its default where that is absent or out of range. */
  private whole(name: keyof typeof ranges): number {
    const [value, [least, most]] = [this[name] ?? Number.NaN, ranges[name]];
    return Number.isInteger(value) && value >= least && value <= most ? value : defaults[name];
  }

  protected override checkAttributes(): unknown {
    const bad = (["steps", "seed"] as const).find((name) => (this[name] ?? defaults[name]) !== this.whole(name));
    return (
      this.checkChoices({ algorithm: tabNames }) ??
      (bad ? this.outOfRange(bad, this[bad], ranges[bad]) : super.checkAttributes())
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("algorithm")) this.select(tabNames.find((name) => name === this.algorithm) ?? "distribution");
  }

  /** An example's names are understood in either language. */
  private ownName(name: string): string {
    return this.draft?.states.includes(name) ? name : this.localised(name);
  }

  private split(text: string) {
    return readSequences(text, [...(this.draft?.states ?? []), ...allNames(this.loaded?.example)]);
  }

  private read(text: string) {
    return this.split(text).map((sequence) => sequence.map((name) => (name === null ? null : this.ownName(name))));
  }

  /** The author's own spacing is kept unless a name has to be translated. */
  private translated(text: string): string {
    const written = writeSequences(this.read(text));
    return written === writeSequences(this.split(text)) ? text : written;
  }

  private select(tab: Tab): void {
    this.tab = tab;
    this.rewind();
  }

  /** A walk opens whole, and everything else at its first step. */
  private rewind(): void {
    this.player.moveTo(this.tab === "walk" ? Number.MAX_SAFE_INTEGER : 0);
  }

  private touch(): void {
    this.edited = this.unannounced = true;
  }

  private setDraft(draft: Draft): void {
    this.draft = draft;
    this.touch();
  }

  private setText(text: string): void {
    this.text = text;
    this.touch();
  }

  private set(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.player.pause();
    if (change.targets) this.touch();
  }

  /** Takes a draft with other states, and keeps the targets that it still has. */
  private replace(draft: Draft, origins: number[]): void {
    const targets = this.settings.targets.map((target) => origins.indexOf(Number(target)));
    this.set({ targets: targets.filter((state) => state >= 0) });
    if (!draft.tables[this.shownTable]) this.shownTable = 0;
    this.setDraft(draft);
  }

  protected override actions() {
    if (this.readonly || !this.loaded) return nothing;
    const onClick = () => {
      if (this.loaded) this.adopt(this.loaded);
      this.unannounced = true;
    };
    return button({ label: this.look.say(hmm.reset), icon: "undo", kind: "quiet", disabled: !this.edited, onClick });
  }

  protected renderModel() {
    const { draft, checked } = this;
    if (!draft) return nothing;
    const unplaced = checked.error && !(this.shows("model") && showsError(draft, this.shownTable, checked.error));
    return html`${unplaced ? notice("error", describeWithPlace(checked.error, this.language)) : nothing}
      ${this.shows("model") || this.shows("diagram") ? this.renderDefinition(draft) : nothing}
      ${this.shows("answers") || this.shows("steps") ? this.renderTabs(draft) : nothing}`;
  }

  private renderDefinition(draft: Draft) {
    const { look, shownTable: slot } = this;
    const { value, error } = this.checked;
    const editor = () =>
      modelPanel(look, {
        draft,
        slot,
        error,
        warnings: value?.stationary.warnings ?? [],
        onSlot: (chosen) => {
          this.shownTable = chosen;
        },
        onEdit: (next) => this.setDraft(next),
        onRemove: (state) => this.replace(withRemoved(draft, state), [...draft.states.keys()].toSpliced(state, 1)),
      });
    const shown = this.answers.value?.model === value?.model ? this.answers.value : undefined;
    return html`<div class="panel definition ${error ? "faulty" : ""}">
      ${this.shows("model") ? guard([look, draft, slot, value, error], editor) : nothing}
      ${value && this.shows("diagram") ? diagram(look, value.model, slot, shown, this.player.position) : nothing}
    </div>`;
  }

  private renderTabs(draft: Draft) {
    const { look, answers } = this;
    const panel = html`${answers.error ? notice("error", describe(answers.error, look.language)) : nothing}
      <div class="stack ${this.checked.error || answers.error ? "stale" : ""}">
        ${this.renderTab(draft, answers.value?.tab === this.tab ? answers.value : undefined)}
      </div>`;
    const strip = {
      id: "question",
      label: look.say(chain.question),
      tabs: tabNames.map((name) => [name, look.say(chainTabs[name])] as const),
      selected: this.tab,
      onSelect: (tab: Tab) => this.select(tab),
    };
    return html`<div class="panel stack">${this.shows("tabs") ? tabs(strip, panel) : panel}</div>`;
  }

  private renderTab({ states }: Draft, shown: Answer | undefined) {
    const { look, viewport, player, settings } = this;
    const show = { answers: this.shows("answers"), steps: this.shows("steps") };
    const stage: Stage = { look, viewport, player, settings, show, onSet: (change) => this.set(change) };
    if (shown?.tab === "distribution") return distributionTab(stage, shown);
    if (shown?.tab === "stationary") return stationaryTab(stage, shown);
    if (shown?.tab === "walk") return walkTab(stage, shown);
    if (this.tab === "absorption") return absorptionTab(stage, states, shown as Answer<"absorption"> | undefined);
    if (this.tab !== "fit") return nothing;
    return fitTab(stage, {
      text: this.text,
      answer: shown as Answer<"fit"> | undefined,
      onInput: (text) => this.setText(text),
      onDraw: () => {
        this.drawing = { seed: settings.seed + this.draws++ };
      },
      onAdopt: (model) => this.replace(draftOf(model), model.states?.map((name) => states.indexOf(name)) ?? []),
    });
  }
}
