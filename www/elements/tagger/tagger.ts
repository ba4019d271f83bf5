import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { splitList } from "../../../wasm/src/text/lists.js";
import { tagger, tagMeanings, taskNames } from "../../messages/tagger.js";
import { button, choice, onText, progress } from "../../views/controls.js";
import { dropZone, type OpenedFile } from "../../views/file-picker.js";
import { fold } from "../../views/fold.js";
import { notice, waiting } from "../../views/notice.js";
import { Computation } from "../base/computation.js";
import { PgmElement } from "../base/element.js";
import { describe, describeWithPlace, unknownChoice } from "../base/problems.js";
import { givenText, scriptText } from "../base/source.js";
import { TextEditor } from "../base/text-editor.js";
import { Viewport } from "../base/viewport.js";
import { alignment, disagree } from "./alignment.js";
import { type Corpus, readCorpus, written } from "./corpus.js";
import { reasons } from "./reasons.js";
import { scoreboard } from "./scoreboard.js";
import { groupNames, isAllowed, numberNames, numbers, type Settings, settingsPanel, unknownRules } from "./settings.js";
import { taggerStyles } from "./styles.js";
import { type Tagged, tag } from "./tag.js";
import { samples, type Task, tasks } from "./tasks.js";
import { textPanel } from "./text-panel.js";
import { rivals, train } from "./train.js";
import { WorkingPanel } from "./working-panel.js";

const MOST_OFFERED = 100;
const settingNames = [...numberNames, "unknown", "features"] as const;

/** A hidden Markov model and a conditional random field, trained on the same text, tagging the same sentence. */
export class PgmTagger extends PgmElement {
  static override styles = [PgmElement.styles, taggerStyles];

  /** The task, which has a sample of its own. */
  @property() example: string | null = null;
  /** The address of a training text. */
  @property() src: string | null = null;
  /** A training text. */
  @property({ attribute: false }) text: string | null = null;
  /** The sentence to tag. Default: the first that is held out. */
  @property() sentence: string | null = null;
  /** The share of the training sentences that are learned from. */
  @property({ type: Number }) amount: number | null = null;
  /** What the HMM adds to each count. */
  @property({ type: Number }) pseudocount: number | null = null;
  /** The HMM's rule for unseen words. */
  @property() unknown: string | null = null;
  /** The CRF's penalty on Σ|w|. */
  @property({ type: Number }) l1: number | null = null;
  /** The CRF's penalty on Σw². */
  @property({ type: Number }) l2: number | null = null;
  /** The CRF's groups of features. Default: all. */
  @property() features: string | null = null;
  /** The model whose worked steps show first. */
  @property() algorithm: string | null = null;

  @state() private task: Task = tasks[0];
  @state() private settings = this.givenSettings();
  @state() private typed: Partial<Record<Task, string | null>> = {};
  @state() private picked: number | undefined;
  @state() private unfolded = { steps: false, text: false };

  protected readonly label = tagger.label;
  protected readonly panels = ["tasks", "sentence", "taggings", "reasons", "accuracy", "settings", "steps", "text"];
  protected override readonly defaultDigits = 3;

  private readonly copies = new WeakMap<object, unknown>();
  private readonly viewport = new Viewport(this);
  private editors: Partial<Record<Task, TextEditor>> = {};

  /** The author's text, or null if there is none. */
  private readonly source = new Computation(this, {
    inputs: () => [this.text, this.src],
    compute: (_, [text, src], { signal }) => givenText(text, src, () => scriptText(this, "text/plain"), signal),
  });

  private readonly corpus = new Computation(this, {
    inputs: () => {
      const text = this.editor.edit ?? this.original;
      return text === undefined ? undefined : [this.task, text];
    },
    compute: async (_, [task, text]) => readCorpus(task, text),
  });

  private readonly training = new Computation(this, {
    inputs: () => (this.corpus.value && this.corpus.current ? [this.corpus.value, this.settings] : undefined),
    compute: train,
  });

  private readonly tagging = new Computation(this, {
    inputs: () => {
      const { value, current } = this.training;
      return value && current ? [value, this.sentenceFor(value.corpus)] : undefined;
    },
    compute: tag,
    done: (tagged) => {
      this.announceEdit(() => this.changeOf(tagged));
    },
  });

  private readonly working = new WorkingPanel(this, () => {
    const { value } = this.tagging;
    return value?.tokens.length && this.shows("steps") && this.unfolded.steps ? value : undefined;
  });

  /** Each task keeps its own edits. */
  private get editor(): TextEditor {
    const { task, editors } = this;
    const onChange = () => {
      this.unannounced = true;
    };
    editors[task] ??= new TextEditor(this, onChange, (text) => readCorpus(task, text));
    return editors[task];
  }

  private get givenTask(): Task {
    return tasks.find((task) => task === this.example) ?? tasks[0];
  }

  /** The present task's text before any edit, once it is known. */
  private get original(): string | undefined {
    if (this.task !== this.givenTask) return samples[this.task];
    return this.source.current ? (this.source.value ?? samples[this.task]) : undefined;
  }

  private givenSettings(): Settings {
    const number = (name: keyof typeof numbers) => {
      const given = this[name];
      return given !== null && isAllowed(name, given) ? given : numbers[name].start;
    };
    const listed = this.features === null ? groupNames : splitList(this.features);
    return {
      amount: number("amount"),
      pseudocount: number("pseudocount"),
      l1: number("l1"),
      l2: number("l2"),
      unknown: unknownRules.find((rule) => rule === this.unknown) ?? unknownRules[0],
      features: groupNames.filter((group) => listed.includes(group)),
    };
  }

  private sentenceFor(corpus: Corpus): string {
    return this.typed[corpus.task] ?? written(corpus, (corpus.heldOut[0] ?? corpus.learning[0]).tokens);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const afresh = ["example", "src", "text"].some((name) => changed.has(name));
    if (afresh) {
      this.task = this.givenTask;
      this.editors = {};
    }
    if (afresh || changed.has("sentence")) [this.typed, this.picked] = [{ [this.givenTask]: this.sentence }, undefined];
    for (const name of settingNames.filter((name) => changed.has(name)))
      this.settings = { ...this.settings, [name]: this.givenSettings()[name] };
    if (changed.has("algorithm")) this.working.rival = rivals.find((name) => name === this.algorithm) ?? rivals[0];
    if (changed.has("view")) {
      this.unfolded = { steps: this.lists("steps"), text: this.lists("text") };
    }
  }

  protected override checkAttributes(): unknown {
    const stray = splitList(this.features ?? "").find((group) => !groupNames.some((known) => known === group));
    const bad = numberNames.find((name) => !isAllowed(name, this[name] ?? 0));
    return (
      this.checkChoices({ example: tasks, unknown: unknownRules, algorithm: rivals }) ??
      (stray && unknownChoice("features", stray, groupNames)) ??
      (bad ? this.outOfRange(bad, this[bad], numbers[bad].allowed) : super.checkAttributes())
    );
  }

  /** Listeners get copies. A CRF can be too large to copy at every keystroke, so that is done once for each training. */
  private changeOf({ tokens, trained: { models, corpus, settings } }: Tagged) {
    const model = this.copies.get(models) ?? structuredClone(models);
    this.copies.set(models, model);
    return { model, input: structuredClone({ example: corpus.task, text: corpus.text, tokens, ...settings }) };
  }

  protected override caption() {
    const corpus = this.tagging.value?.trained.corpus;
    if (!corpus || corpus.text !== samples[corpus.task]) return nothing;
    return html`<b>${this.look.say(taskNames[corpus.task])}</b> ${this.look.say(tagger.credit)}`;
  }

  protected override actions() {
    return progress(this.look, this.training);
  }

  protected renderPanels() {
    const { look, task } = this;
    const tagged = this.tagging.value;
    const textError =
      this.corpus.error ?? (this.original === undefined && !this.editor.edit ? this.source.error : undefined);
    const failure = this.training.error ?? (this.shows("text") && this.unfolded.text ? undefined : textError);
    const stale = textError || this.training.error || this.training.stopped ? "stale" : "";
    const staleSentence = this.tagging.error ? "stale" : stale;
    const filled = tagged?.tokens.length ? tagged : undefined;
    const isWaiting = !tagged && !stale && !this.tagging.error;
    const onDrop = (opened: OpenedFile) => {
      this.unfolded = { ...this.unfolded, text: true };
      void this.editor.open(opened);
    };
    return dropZone(
      this.shows("text") && !this.readonly ? onDrop : undefined,
      html`${this.renderSentence(filled, staleSentence)}
        ${isWaiting ? waiting(look) : nothing}
        ${failure ? notice("error", describeWithPlace(failure, look.language)) : nothing}
        ${this.training.stopped ? notice("warning", look.say(tagger.stopped)) : nothing}
        ${this.renderTraining(stale)}
        ${filled && this.shows("reasons") ? html`<div class="panel reasons stack ${staleSentence}">${reasons(look, filled, this.pickedIn(filled))}</div>` : nothing}
        ${filled ? this.fold("steps", () => html`<div class="stack ${staleSentence}">${this.working.render(look, filled, this.saving)}</div>`) : nothing}
        ${this.fold("text", () => textPanel(look, this.editor, task, this.original ?? "", textError))}`,
    );
  }

  /** Until the reader picks a token, it is one that is worth a look. */
  private pickedIn(tagged: Tagged): number {
    const { tokens, trained } = tagged;
    if (this.picked !== undefined) return Math.min(this.picked, tokens.length - 1);
    const disputed = tokens.findIndex((_, at) => disagree(tagged, at));
    return disputed >= 0
      ? disputed
      : Math.max(
          0,
          tokens.findIndex((token) => !trained.seen.has(token)),
        );
  }

  private renderSentence(tagged: Tagged | undefined, stale: string) {
    const { look, viewport } = this;
    const { error } = this.tagging;
    const corpus = this.corpus.value;
    const switchable = this.shows("tasks") && !this.readonly;
    if (!(switchable || this.shows("sentence") || this.shows("taggings") || error)) return nothing;
    const taskButton = (task: Task) => {
      const onClick = () => {
        [this.task, this.picked, this.unannounced] = [task, undefined, this.unannounced || task !== this.task];
      };
      return button({ label: look.say(taskNames[task]), pressed: task === this.task, onClick });
    };
    const onPick = (at: number) => {
      this.picked = at;
    };
    const taggings = (tagged: Tagged) => {
      const { task, text } = tagged.trained.corpus;
      return html`<div class="stack ${stale}">
        ${alignment(look, { tagged, picked: this.pickedIn(tagged), onPick, viewport })}
        ${tagged.hmm ? nothing : notice("warning", look.say(tagger.impossible))}
        ${text === samples[task] ? html`<p class="hint">${look.say(tagMeanings[task])}</p>` : nothing}
      </div>`;
    };
    return html`<div class="panel stack">
      ${switchable ? html`<div class="row" role="group" aria-label=${look.say(tagger.task)}>${tasks.map(taskButton)}</div>` : nothing}
      ${corpus && this.shows("sentence") ? this.renderField(corpus) : nothing}
      ${error ? notice("error", describe(error, look.language), "sentence-error") : nothing}
      ${tagged && this.shows("taggings") ? taggings(tagged) : nothing}
    </div>`;
  }

  private renderField(corpus: Corpus) {
    const { look } = this;
    const sentence = this.sentenceFor(corpus);
    const onType = (text: string) => {
      [this.typed, this.picked, this.unannounced] = [{ ...this.typed, [corpus.task]: text }, undefined, true];
    };
    const offered = corpus.heldOut.slice(0, MOST_OFFERED).map(({ tokens }) => written(corpus, tokens));
    const options = [...new Set(offered)].map((text) => [text, text] as const);
    const own = offered.includes(sentence) ? [] : [[sentence, look.say(tagger.pickOne)] as const];
    return html`<div class="row sentence">
      <label class="choice typed">
        <span class="label">${look.say(tagger.sentence)}</span>
        <input
          type="text"
          autocapitalize="off"
          spellcheck="false"
          placeholder=${look.say(tagger.typeOne)}
          aria-invalid=${Boolean(this.tagging.error)}
          aria-describedby=${this.tagging.error ? "sentence-error" : nothing}
          ?readonly=${look.locked}
          .value=${live(sentence)}
          @input=${onText(onType)}
        >
      </label>
      ${look.locked || options.length === 0 ? nothing : choice({ label: look.say(tagger.heldOut), options: [...own, ...options], value: sentence, onChoose: onType })}
    </div>`;
  }

  private renderTraining(stale: string) {
    const { look, settings } = this;
    const [corpus, trained] = [this.corpus.value, this.training.value];
    if (!corpus || !(this.shows("accuracy") || this.shows("settings"))) return nothing;
    const onChange = (change: Partial<Settings>) => {
      [this.settings, this.unannounced] = [{ ...this.settings, ...change }, true];
    };
    return html`<div class="panel halves">
      ${this.shows("settings") ? settingsPanel(look, { settings, byCharacter: corpus.byCharacter, onChange }) : nothing}
      ${trained && this.shows("accuracy") ? html`<div class="accuracy stack ${stale}">${scoreboard(look, trained)}</div>` : nothing}
    </div>`;
  }

  private fold(name: "steps" | "text", content: () => unknown) {
    if (!this.shows(name)) return nothing;
    const onToggle = (open: boolean) => {
      this.unfolded = { ...this.unfolded, [name]: open };
    };
    return fold({ name, title: this.look.say(tagger[name]), open: this.unfolded[name], onToggle }, content);
  }
}
