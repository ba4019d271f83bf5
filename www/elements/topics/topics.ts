import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { exampleNames, topics as words, workingNames } from "../../messages/topics.js";
import { button, onText, progress } from "../../views/controls.js";
import { dropZone, type OpenedFile } from "../../views/file-picker.js";
import { fold } from "../../views/fold.js";
import { notice, waiting } from "../../views/notice.js";
import { tabs } from "../../views/tabs.js";
import { workedSteps } from "../../views/worked-steps.js";
import { Computation } from "../base/computation.js";
import { PgmElement } from "../base/element.js";
import { describe, describeWarning, fault, keyOf } from "../base/problems.js";
import { givenText, scriptText } from "../base/source.js";
import { TextEditor } from "../base/text-editor.js";
import { Viewport } from "../base/viewport.js";
import { perplexityCurve, topicBars } from "./charts.js";
import { documentList, queryResult } from "./documents.js";
import { explain, type Learned, learn, query, type Working, workings } from "./learn.js";
import { type Example, examples, samples } from "./samples.js";
import { isAllowed, methods, numberNames, numbers, type Settings, settingsPanel } from "./settings.js";
import { topicsStyles } from "./styles.js";

const settingNames = [...numberNames, "method", "keepCommon", "stopWords"] as const;

/** Latent Dirichlet allocation on a text of one document a line. */
export class PgmTopics extends PgmElement {
  static override styles = [PgmElement.styles, topicsStyles];

  /** The sample corpus. Default: the one in the page's language. */
  @property() example: string | null = null;
  /** The address of a corpus. */
  @property() src: string | null = null;
  /** A corpus. */
  @property({ attribute: false }) text: string | null = null;
  /** The new document. */
  @property() document: string | null = null;
  // The options of fitLda.
  @property() method: string | null = null;
  @property({ type: Number }) topics: number | null = null;
  @property({ type: Number }) alpha: number | null = null;
  @property({ type: Number }) beta: number | null = null;
  @property({ type: Number }) iterations: number | null = null;
  @property({ type: Number }) restarts: number | null = null;
  @property({ type: Number }) seed: number | null = null;
  @property({ type: Number, attribute: "min-count" }) minCount: number | null = null;
  @property({ type: Boolean, attribute: "keep-common" }) keepCommon = false;
  @property({ attribute: "stop-words" }) stopWords: string | null = null;

  @state() private chosen: Example | undefined;
  @state() private settings = this.givenSettings();
  @state() private typed: Partial<Record<Example, string>> = {};
  @state() private unfolded = { steps: false, text: false };
  @state() private working: Working = "learning";
  @state() private position = 0;

  protected readonly label = words.label;
  protected readonly panels = ["examples", "topics", "documents", "settings", "curve", "new", "steps", "text"];
  protected override readonly defaultDigits = 3;

  private editors: Partial<Record<Example, TextEditor>> = {};
  private readonly barsBox = new Viewport(this);
  private readonly curveBox = new Viewport(this);

  /** The author's corpus, or null if there is none. */
  private readonly source = new Computation(this, {
    inputs: () => [this.text, this.src],
    compute: (_, [text, src], { signal }) => givenText(text, src, () => scriptText(this, "text/plain")?.trim(), signal),
  });

  private readonly learning = new Computation(this, {
    inputs: () => {
      const text = this.editor.edit ?? this.original;
      return text === undefined ? undefined : [text, this.settings];
    },
    compute: learn,
  });

  private readonly querying = new Computation(this, {
    inputs: () => (this.learning.value && this.learning.current ? [this.learning.value, this.newDocument] : undefined),
    compute: query,
    done: ({ learned: { fit, documents, settings }, text }) => {
      const input = { documents, document: text, ...settings };
      this.announceEdit(() => structuredClone({ model: fit.model, input }));
    },
  });

  private readonly explaining = new Computation(this, {
    inputs: () => {
      const { value, current } = this.learning;
      if (!(value && current && this.unfolded.steps && this.shows("steps"))) return undefined;
      return [this.working, value, this.working === "learning" ? "" : this.newDocument];
    },
    compute: explain,
  });

  /** The sample that shows. An author's corpus takes the place of both, and keeps its edits under the first. */
  private get corpus(): Example {
    if (this.source.value != null) return examples[0];
    const usual = this.language === "zh" ? "chinese" : "english";
    return this.chosen ?? examples.find((name) => name === this.example) ?? usual;
  }

  /** The corpus before any edit, once it is known. */
  private get original(): string | undefined {
    return this.source.current ? (this.source.value ?? samples[this.corpus].text) : undefined;
  }

  private get editor(): TextEditor {
    const { corpus, editors } = this;
    editors[corpus] ??= new TextEditor(this, () => this.changedByReader());
    return editors[corpus];
  }

  private get newDocument(): string {
    const isSample = this.source.value === null && this.editor.edit === undefined;
    return this.typed[this.corpus] ?? this.document ?? (isSample ? samples[this.corpus].document : "");
  }

  /** From here on, a change of the page's language leaves the corpus alone. */
  private changedByReader(corpus = this.corpus): void {
    [this.chosen, this.unannounced] = [corpus, true];
    this.requestUpdate();
  }

  private givenSettings(): Settings {
    const given = numberNames.map((name) => [name, isAllowed(name, this[name]) ? this[name] : numbers[name].start]);
    const method = methods.find((name) => name === this.method) ?? methods[0];
    return { ...Object.fromEntries(given), method, keepCommon: this.keepCommon, stopWords: this.stopWords ?? "" };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("example")) this.chosen = undefined;
    if (changed.has("src") || changed.has("text")) this.editors = {};
    if (changed.has("document")) this.typed = {};
    for (const name of settingNames) {
      if (changed.has(name)) this.settings = { ...this.settings, [name]: this.givenSettings()[name] };
    }
    if (!changed.has("view")) return;
    this.unfolded = { steps: this.lists("steps"), text: this.lists("text") };
  }

  protected override checkAttributes(): unknown {
    const unknown = this.checkChoices({ example: examples, method: methods });
    const name = numberNames.find((name) => this[name] !== null && !isAllowed(name, this[name]));
    if (unknown || !name) return unknown ?? super.checkAttributes();
    const [attribute, { least, most, whole }] = [name === "minCount" ? "min-count" : name, numbers[name]];
    if (!whole || Number.isInteger(this[name])) return this.outOfRange(attribute, this[name], [least, most]);
    const value = this.getAttribute(attribute) ?? String(this[name]);
    return fault("INVALID_INPUT", "wrong-type", { expected: "integer", found: "number", value }, attribute);
  }

  protected override caption() {
    const { look } = this;
    if (!this.learning.value) return nothing;
    const { text, documents, fit } = this.learning.value;
    const size = look.say(words.size, documents.length, fit.tokens, fit.model.words?.length ?? 0);
    return look.sentences(size, text === samples[this.corpus].text && look.say(words.credit));
  }

  protected override actions() {
    return progress(this.look, this.learning);
  }

  protected renderPanels() {
    const { look, editor } = this;
    const { value: learned, stopped } = this.learning;
    const error = this.learning.error ?? (editor.edit === undefined ? this.source.error : undefined);
    const stale = error || stopped ? "stale" : "";
    const onDrop = (opened: OpenedFile) => {
      this.unfolded = { ...this.unfolded, text: true };
      void editor.open(opened);
    };
    return dropZone(
      this.shows("text") && !this.readonly ? onDrop : undefined,
      html`${error ? notice("error", describe(error, look.language)) : nothing}
        ${stopped ? notice("warning", look.say(words.stopped)) : nothing}
        ${this.renderTopics(learned, stale)}
        ${learned || stale ? nothing : waiting(look)}
        ${this.renderLearning(learned, stale)}
        ${learned && this.shows("documents") ? html`<div class="panel documents stack ${stale}">${guard([look, learned], () => documentList(look, learned))}</div>` : nothing}
        ${learned && this.shows("new") ? this.renderNew(stale) : nothing}
        ${learned ? this.fold("steps", () => this.renderSteps()) : nothing}
        ${this.fold("text", () => this.renderText())}`,
    );
  }

  private renderTopics(learned: Learned | undefined, stale: string) {
    const { look, barsBox } = this;
    const switchable = this.shows("examples") && !this.readonly && this.source.value === null;
    const shown = this.shows("topics") ? learned : undefined;
    if (!switchable && !shown) return nothing;
    const pick = (name: Example) =>
      button({
        label: look.say(exampleNames[name]),
        pressed: name === this.corpus,
        onClick: () => this.changedByReader(name),
      });
    return html`<div class="panel stack">
      ${switchable ? html`<div class="row" role="group" aria-label=${look.say(words.corpus)}>${examples.map(pick)}</div>` : nothing}
      ${shown ? html`<div class=${stale}><div class="topics drawing" ${ref(barsBox.attach)}>${topicBars(look, shown, barsBox.width)}</div></div>` : nothing}
    </div>`;
  }

  private renderLearning(learned: Learned | undefined, stale: string) {
    const { look } = this;
    if (!this.shows("settings") && !(learned && this.shows("curve"))) return nothing;
    const onChange = (change: Partial<Settings>) => {
      this.settings = { ...this.settings, ...change };
      this.changedByReader();
    };
    const curve = (shown: Learned) => html`<div class="curve stack ${stale}">
      <p class="title">${look.say(words.perplexityIs, look.number(shown.fit.perplexity))}<span class="hint">${look.say(words.lowerIsBetter)}</span></p>
      ${perplexityCurve(look, this.curveBox, shown)}
      ${shown.fit.warnings.map((warning) => notice("warning", describeWarning(warning, look.language)))}
    </div>`;
    return html`<div class="panel learning">
      ${this.shows("settings") ? settingsPanel(look, this.settings, onChange) : nothing}
      ${learned && this.shows("curve") ? curve(learned) : nothing}
    </div>`;
  }

  private renderNew(stale: string) {
    const { look } = this;
    const { value, error } = this.querying;
    const onType = (text: string) => {
      this.typed = { ...this.typed, [this.corpus]: text };
      this.changedByReader();
    };
    return html`<div class="panel new stack ${stale}">
      <label class="choice wide">
        <span class="title">${look.say(words.newDocument)}</span>
        <input type="text" placeholder=${look.say(words.typeOne)} ?readonly=${look.locked} .value=${live(this.newDocument)} @input=${onText(onType)}>
      </label>
      ${error ? notice("error", describe(error, look.language)) : value && queryResult(look, value)}
    </div>`;
  }

  private renderSteps() {
    const { look, position } = this;
    const { value: trace, error } = this.explaining;
    const onSelect = (working: Working) => {
      [this.working, this.position] = [working, 0];
    };
    const onMove = (to: number) => {
      this.position = to;
    };
    const names = workings.map((name) => [name, look.say(workingNames[name])] as const);
    const refusal =
      error && (keyOf(error) === "trace-limit" ? look.say(words.tooLong) : describe(error, look.language));
    const content = refusal ? notice("warning", refusal) : trace && workedSteps(look, { trace, position, onMove });
    return tabs(
      { id: "working", label: look.say(words.steps), tabs: names, selected: this.working, onSelect },
      content,
    );
  }

  private renderText() {
    const { look, editor } = this;
    return html`<label class="stack">
        <span class="hint">${look.say(words.oneALine)}</span>
        <textarea rows="10" ?readonly=${look.locked} .value=${live(editor.shown(this.original ?? ""))} @input=${onText(editor.set)}></textarea>
      </label>
      ${editor.tools(look)}`;
  }

  private fold(name: "steps" | "text", content: () => unknown) {
    if (!this.shows(name)) return nothing;
    const onToggle = (open: boolean) => {
      this.unfolded = { ...this.unfolded, [name]: open };
    };
    return fold({ name, title: this.look.say(words[name]), open: this.unfolded[name], onToggle }, content);
  }
}
