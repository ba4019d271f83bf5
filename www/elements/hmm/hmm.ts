import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { joinObservations, splitList, splitObservations } from "../../../wasm/src/text/lists.js";
import type { HiddenMarkovModel } from "../../../wasm/src/types.js";
import { allNames } from "../../examples/example.js";
import { algorithmNames, hmm } from "../../messages/hmm.js";
import { button } from "../../views/controls.js";
import { notice } from "../../views/notice.js";
import { stateDiagram } from "../../views/state-diagram.js";
import { tabs } from "../../views/tabs.js";
import { Computation } from "../base/computation.js";
import { ModelElement } from "../base/model-element.js";
import { describe, describeWithPlace, pathOf, unknownChoice } from "../base/problems.js";
import { Viewport } from "../base/viewport.js";
import { answersPanel } from "./answers-panel.js";
import { type Draft, draftOf, modelOf, type NamedHmm } from "./draft.js";
import { familyOf } from "./family.js";
import { isGiven, isModelError, modelPanel } from "./model-panel.js";
import { observationsPanel } from "./observations-panel.js";
import { readReadings } from "./readings.js";
import { readingsChart } from "./readings-chart.js";
import { type Algorithm, algorithms, answer, canWork, type Sequence, work } from "./solve.js";
import { hmmStyles } from "./styles.js";
import { LINES, Trainer } from "./trainer.js";
import { learnable, TrainingPanel } from "./training-panel.js";
import { WorkingPanel } from "./working-panel.js";

type Tab = Algorithm | "baum-welch";
const tabNames: readonly Tab[] = [...algorithms, "baum-welch"];

function withRenamed(text: string, before: readonly string[], after: readonly string[]): string {
  const items = splitObservations(text, before);
  const renamed = items.map((item) => (item === null ? null : (after[before.indexOf(item)] ?? item)));
  return renamed.some((item, i) => item !== items[i]) ? joinObservations(renamed) : text;
}

/** A hidden Markov model to edit, with its likelihood, its best path, the trellis of each algorithm, and Baum-Welch. */
export class PgmHmm extends ModelElement<HiddenMarkovModel> {
  static override styles = [ModelElement.styles, hmmStyles];

  /** The observations to start from, as a list. A missing one is `?`. */
  @property() observations: string | null = null;
  /** The tab to start on. Default: "viterbi". */
  @property() algorithm: string | null = null;
  /** What Baum-Welch learns from: lists, one a line or between bars. Default: the observations. */
  @property() sequences: string | null = null;
  /** The matrices that Baum-Welch starts by leaving alone: a list of "initial", "transition" and "emission". */
  @property() fixed: string | null = null;

  @state() private draft: Draft | undefined;
  /** The observations as they stand in their field. */
  @state() private text = "";
  @state() private tab: Tab = "viterbi";
  /** Whether the reader has changed anything since the model was loaded. */
  @state() private edited = false;

  protected readonly label = hmm.label;
  protected readonly panels = ["model", "diagram", "observations", "answers", "tabs", "trellis", "steps"];
  protected readonly modelType = "hmm";
  protected readonly defaultExample = "umbrella";
  protected readonly inputProperty = ["observations", "sequences", "fixed"];

  /** The symbols that `text` is written in. They lag behind the draft's while a new name is empty or taken. */
  private vocabulary: string[] = [];
  private readonly workingPanel = new WorkingPanel(this);
  private readonly readingsViewport = new Viewport(this);

  private readonly answers = new Computation(this, {
    inputs: () => this.draft && [this.draft, this.text],
    compute: async (pgm, [draft, text], controls) => {
      const model = await modelOf(draft);
      return answer(pgm, model, await this.readFor(model, text, "observations"), controls);
    },
    done: ({ model, observations, impossible }) => {
      if (impossible) this.report(impossible);
      this.announceEdit(() => ({ model, input: { observations } }));
    },
  });

  private readonly working = new Computation(this, {
    inputs: () => this.workable(),
    compute: (pgm, [answers, tab], controls) => work(pgm, answers, tab, controls),
  });

  private readonly trainer = new Trainer(this, {
    answers: () => (this.tab === "baum-welch" && this.showsWorking ? this.answers.value : undefined),
    read: (text, model, path) => this.readFor(model, text, path),
    showsSteps: () => this.shows("steps"),
  });
  private readonly trainingPanel = new TrainingPanel(this, this.trainer);

  protected start(model: HiddenMarkovModel): void {
    this.draft = draftOf(model);
    this.vocabulary = this.draft.symbols;
    this.edited = this.unannounced = false;
    this.startInput();
  }

  protected override languageChanged(): void {
    const { draft } = this;
    if (!draft || !this.loaded?.example) return;
    this.setDraft({ ...draft, states: draft.states.map(this.localised), symbols: draft.symbols.map(this.localised) });
  }

  protected override checkAttributes(): unknown {
    const field = splitList(this.fixed ?? "").find((name) => !learnable.some((known) => known === name));
    return (
      this.checkChoices({ algorithm: tabNames }) ??
      (field === undefined ? super.checkAttributes() : unknownChoice("fixed", field, learnable))
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("algorithm")) this.select(tabNames.find((name) => name === this.algorithm) ?? "viterbi");
  }

  private get showsWorking(): boolean {
    return this.shows("trellis") || this.shows("steps");
  }

  private workable() {
    const [answers, { tab }] = [this.answers.value, this];
    const wanted = answers && this.showsWorking && tab !== "baum-welch" && canWork(answers, tab);
    return wanted ? ([answers, tab] as const) : undefined;
  }

  private async readFor({ emission }: NamedHmm, text: string, path: string): Promise<Sequence> {
    return Array.isArray(emission) ? this.read(text) : readReadings(text, familyOf(emission).dimension, path);
  }

  /** An example's symbols are understood in either language. */
  private read(text: string): (string | null)[] {
    const { vocabulary } = this;
    const items = splitObservations(text, [...vocabulary, ...allNames(this.loaded?.example)]);
    return items.map((item) => (item === null || vocabulary.includes(item) ? item : this.localised(item)));
  }

  /** The author's own spacing is kept unless a name has to be translated. */
  private translated(text: string): string {
    const written = joinObservations(this.read(text));
    return written === joinObservations(splitObservations(text, this.vocabulary)) ? text : written;
  }

  protected startInput(changed?: PropertyValues): void {
    const isNew = (name: string) => !changed || changed.has(name);
    const fixed = learnable.filter((name) => splitList(this.fixed ?? "").includes(name));
    const text = (this.sequences ?? "").trim().replace(LINES, (line) => this.translated(line));
    if (isNew("sequences")) this.trainer.change({ text, seed: 0 });
    if (isNew("fixed")) this.trainer.change({ fixed });
    if (!isNew("observations")) return;
    this.text = this.translated(this.observations ?? this.loaded?.example?.observations ?? "");
    this.workingPanel.showEnd();
  }

  /** A renamed symbol is renamed in the observations and the training sequences too. */
  private setDraft(draft: Draft): void {
    const [before, after] = [this.vocabulary, draft.symbols];
    this.draft = draft;
    if (before.length === after.length) {
      if (after.includes("") || new Set(after).size < after.length) return;
      this.text = withRenamed(this.text, before, after);
      this.trainer.text = this.trainer.text.replace(LINES, (line) => withRenamed(line, before, after));
    }
    this.vocabulary = after;
  }

  private edit(change: () => void): void {
    change();
    this.edited = this.unannounced = true;
  }

  private reset(): void {
    if (this.loaded) this.adopt(this.loaded);
    this.unannounced = true;
  }

  private select(tab: Tab): void {
    this.tab = tab;
    this.workingPanel.showEnd();
  }

  protected override actions() {
    if (this.readonly || !(this.shows("model") || this.shows("observations"))) return nothing;
    const label = this.look.say(hmm.reset);
    return button({ label, icon: "undo", kind: "quiet", disabled: !this.edited, onClick: () => this.reset() });
  }

  protected renderModel() {
    const { error, value } = this.answers;
    const problem = error ?? value?.impossible;
    const inField = this.shows("observations") && pathOf(problem).startsWith("observations");
    const inModel = this.shows("model") && this.draft && isModelError(this.draft, problem);
    return html`
      ${problem && !inField && !inModel ? notice("error", describeWithPlace(problem, this.language)) : nothing}
      ${this.renderDefinition()}${this.renderQuestion(inField ? problem : undefined)}${this.renderWorking()}`;
  }

  private renderDefinition() {
    const { look, draft, answers } = this;
    if (!draft || !(this.shows("model") || this.shows("diagram"))) return nothing;
    // A trace does not say which matrix of a schedule a transition came from.
    const givens = this.workingPanel
      .givens(this.tab === "baum-welch" ? undefined : this.working.value)
      .filter(({ role }) => role !== "transition" || draft.schedule.length === 0);
    const model = answers.value?.model;
    const warnings = answers.value?.forward.warnings ?? [];
    const onEdit = (next: Draft) => this.edit(() => this.setDraft(next));
    const diagram = () => {
      if (!model) return nothing;
      const isMarked = (i: number, j: number) => isGiven(givens, "transition", model.states[i], model.states[j]);
      return html`<div class="diagram ${answers.error ? "stale" : ""}">${stateDiagram(look, { ...model, isMarked })}</div>`;
    };
    // Scrolling the trellis renders at every frame, and changes none of these.
    const marks = JSON.stringify(givens);
    return html`<div class="panel definition">
      ${guard([look, draft, answers.value, answers.error, marks, this.view], () => [
        this.shows("model") ? modelPanel(look, { draft, error: answers.error, warnings, givens, onEdit }) : nothing,
        this.shows("diagram") ? diagram() : nothing,
      ])}
    </div>`;
  }

  private renderQuestion(error: unknown) {
    const { look, answers, text, vocabulary } = this;
    if (!(this.shows("observations") || this.shows("answers"))) return nothing;
    const onInput = (typed: string) =>
      this.edit(() => {
        this.text = typed;
      });
    return html`<div class="panel stack">
      ${this.shows("observations") ? observationsPanel(look, { text, symbols: vocabulary, dimension: this.draft?.family?.dimension, error, onInput }) : nothing}
      ${this.shows("answers") && answers.value ? html`<div class=${answers.error ? "stale" : ""}>${readingsChart(look, this.readingsViewport, answers.value)}${answersPanel(look, answers.value)}</div>` : nothing}
    </div>`;
  }

  private renderTraining(model: NamedHmm) {
    const onAdopt = (learned: NamedHmm) =>
      this.edit(() => {
        this.trainer.change({ seed: 0 });
        this.setDraft(draftOf(learned));
      });
    const show = { figure: this.shows("trellis"), steps: this.shows("steps") };
    return html`<div class="stack ${this.answers.error ? "stale" : ""}">
      ${this.trainingPanel.render(this.look, { model, show, onAdopt: this.readonly ? undefined : onAdopt })}
    </div>`;
  }

  private renderTrellis() {
    const { look, working, answers } = this;
    const show = { trellis: this.shows("trellis"), steps: this.shows("steps"), whole: this.saving };
    const answerable = this.workable() !== undefined;
    // After a change of tab, the last good figure is another algorithm's, and would mislead.
    const shown = answerable || working.value?.algorithm === this.tab ? working.value : undefined;
    return html`
      ${working.error ? notice("error", describe(working.error, look.language)) : nothing}
      ${answerable ? nothing : html`<p class="hint">${look.say(hmm.unanswerable)}</p>`}
      <div class="stack ${answers.error || working.error || !answerable ? "stale" : ""}">
        ${shown ? this.workingPanel.render(look, shown, show) : nothing}
      </div>`;
  }

  private renderWorking() {
    const { look, answers } = this;
    if (!this.showsWorking || !answers.value) return nothing;
    const panel = this.tab === "baum-welch" ? this.renderTraining(answers.value.model) : this.renderTrellis();
    const strip = {
      id: "algorithm",
      label: look.say(hmm.algorithm),
      tabs: tabNames.map((name) => [name, look.say(algorithmNames[name])] as const),
      selected: this.tab,
      onSelect: (tab: Tab) => this.select(tab),
    };
    return html`<div class="panel stack">${this.shows("tabs") ? tabs(strip, panel) : panel}</div>`;
  }
}
