import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Controls, Model } from "../../../wasm/src/types.js";
import { examples } from "../../examples/index.js";
import { drawExercise, type Exercise } from "../../exercises/draw.js";
import { versions } from "../../exercises/kinds/index.js";
import { cellsOf, type Marks, markExercise, scores } from "../../exercises/mark.js";
import { exercise as words } from "../../messages/exercise.js";
import type { Words } from "../../messages/words.js";
import { button } from "../../views/controls.js";
import { notice, waiting } from "../../views/notice.js";
import { Computation } from "../base/computation.js";
import type { Engine } from "../base/engine.js";
import { type Loaded, ModelElement } from "../base/model-element.js";
import { describeWarning, describeWithPlace, unknownChoice } from "../base/problems.js";
import { Attempt, type Typed } from "./attempt.js";
import { givensPanel } from "./givens-panel.js";
import { readSettings } from "./settings.js";
import { exerciseStyles } from "./styles.js";
import { type SolutionMode, solutionModes, workPanel } from "./work-panel.js";

export interface PgmAnswerDetail extends Pick<Exercise, "kind" | "level" | "seed" | "version"> {
  answers: Typed;
}

export interface PgmMarkedDetail extends PgmAnswerDetail, Omit<Marks, "firstError"> {}

export interface SavedWork extends PgmAnswerDetail {
  /** Whether to show their marks. */
  checked?: boolean;
}

declare global {
  interface HTMLElementEventMap {
    "pgm-answer": CustomEvent<PgmAnswerDetail>;
    "pgm-marked": CustomEvent<PgmMarkedDetail>;
  }
}

/** Text that is not a number is kept, so that the error can quote it. */
const wholeNumber = {
  converter: (text: string | null) => (text && Number.isFinite(Number(text)) ? Number(text) : text || null),
};

/**
 * A problem to work by hand, with each step marked.
 *
 * @slot question - The author's own words, in place of the story and the task.
 * @fires pgm-answer - The reader changed an answer.
 * @fires pgm-marked - The reader checked their answers.
 */
export class PgmExercise extends ModelElement<Model> {
  static override styles = [ModelElement.styles, exerciseStyles];

  /** Default: "viterbi". */
  @property() kind: string | null = null;
  /** Default: 0. */
  @property({ ...wholeNumber, reflect: true }) seed: number | null = null;
  /** From 1 to 3. Default: 1. */
  @property(wholeNumber) level: number | null = null;
  /** That of the generators. Default: 1. */
  @property(wholeNumber) version: number | null = null;
  /** When the reader may see the solution: "always", "after-attempt" (default) or "never". */
  @property() solution: string | null = null;

  /** The input to an author's own model. What is left out is drawn from the seed. */
  @property() observations: string | null = null;
  @property() query: string | null = null;
  @property() evidence: string | null = null;
  @property() current: string | null = null;
  @property() uniform: string | null = null;

  /** Answers to put back. They wait until the problem that they name is showing. */
  @property({ attribute: false }) work: SavedWork | null = null;
  /** @internal Whether the way back goes on down to seed 1, through the problems of an earlier visit. */
  @property({ attribute: false }) continues = false;

  @state() private remark: Words | undefined;

  protected readonly label = words.label;
  protected readonly panels = ["question", "graph", "tables", "input", "answers", "hints"];
  protected readonly inputProperty = "observations";
  protected override readonly defaultDigits = 6;

  /** By problem, so that the work is still there when a problem comes back. */
  private readonly attempts = new Map<string, Attempt>();
  private readonly earlierSeeds: number[] = [];
  private unrestored: SavedWork | null = null;

  private readonly problem = new Computation(this, {
    inputs: () => {
      const { kind, seed, level, version, observations, query, evidence, current, uniform } = this;
      const settings = [kind, seed, level, version, observations, query, evidence, current, uniform];
      return this.source.current && this.loaded ? [this.loaded, this.language, ...settings] : undefined;
    },
    compute: (pgm, [loaded]) => this.draw(pgm, loaded),
    done: ({ exercise: { model, input } }) => {
      this.announceEdit(() => ({ model, input }));
    },
  });

  private readonly marking = new Computation(this, {
    inputs: () => this.shown?.attempt.submitted && [this.shown, this.shown.attempt.submitted],
    compute: async (pgm, [shown, answers]) => ({
      ...shown,
      answers,
      marks: await markExercise(pgm, shown.exercise, answers),
    }),
    done: ({ exercise: { kind, level, seed, version }, attempt, answers, marks }) => {
      if (!attempt.record(answers, marks)) return;
      const { score, outOf, verdicts } = structuredClone(marks);
      const detail: PgmMarkedDetail = {
        kind,
        level,
        seed,
        version,
        score,
        outOf,
        verdicts,
        answers: structuredClone(answers),
      };
      this.dispatchEvent(new CustomEvent("pgm-marked", { detail, bubbles: true, composed: true }));
      if (scores(verdicts[attempt.hinted ?? ""])) attempt.hinted = undefined;
      void this.reveal(".note.slip");
    },
  });

  /** Finds the first unsolved cell by marking in silence, since the reader may not have checked yet. */
  private readonly hinting = new Computation(this, {
    inputs: () => this.shown?.attempt.stuckAt && [this.shown, this.shown.attempt.stuckAt],
    compute: async (pgm, [{ exercise, attempt }, answers]) => {
      const { verdicts } = await markExercise(pgm, exercise, answers);
      return { attempt, cell: cellsOf(exercise).find(({ id }) => !scores(verdicts[id])) };
    },
    done: ({ attempt, cell }) => {
      [attempt.hinted, attempt.stuckAt] = [cell?.id, undefined];
      if (cell) void this.reveal(".slot > .note.tip", true);
      else this.remark = words.nothingLeft;
    },
  });

  /** A model of any type is loaded, so that the error can say which type the kind needs. */
  protected get modelType(): Model["type"] {
    if (Object.hasOwn(examples, this.example ?? "")) return examples[this.example ?? ""].model.type as Model["type"];
    const wanted = Object.entries(versions[0]).find(([name]) => name === this.kind)?.[1].modelType;
    return wanted && Object.values(examples).some(({ model }) => model.type === wanted) ? wanted : "hmm";
  }

  protected override async parse(pgm: Engine, source: string | ArrayBuffer, controls: Controls) {
    return (await pgm.parseModel(source, controls)).model;
  }

  /** It is loaded where the author gives no model, and then not used. */
  protected get defaultExample(): string {
    return Object.keys(examples).find((name) => examples[name].model.type === this.modelType) ?? "";
  }

  /** A mistyped value must not give the answers away. */
  private get mode(): SolutionMode {
    return solutionModes.find((mode) => mode === (this.solution ?? "after-attempt")) ?? "never";
  }

  private get shown() {
    return this.problem.error || this.source.error ? undefined : this.problem.value;
  }

  protected override checkAttributes(): unknown {
    const { solution } = this;
    return solution === null || solution === this.mode
      ? super.checkAttributes()
      : unknownChoice("solution", solution, solutionModes);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("kind") || changed.has("level")) {
      this.earlierSeeds.length = 0;
      this.remark = undefined;
    }
    if (changed.has("work")) this.unrestored = this.work;
    this.restore();
  }

  /** An answer that fits no cell is left out, since it could be neither seen nor changed. */
  private restore(): void {
    const { unrestored: work, shown } = this;
    if (!work || !shown) return;
    const { exercise, attempt } = shown;
    if ((["kind", "level", "seed", "version"] as const).some((field) => work[field] !== exercise[field])) return;
    const fitting = cellsOf(exercise).flatMap(({ id, answer: wanted }) => {
      const answer = work.answers?.[id];
      const fits = typeof answer === "string" || (Array.isArray(answer) && wanted !== "number" && wanted !== "name");
      return fits ? [[id, structuredClone(answer)]] : [];
    });
    attempt.restore(Object.fromEntries(fitting), work.checked ?? false);
    this.unrestored = null;
  }

  private announceAnswers({ kind, level, seed, version }: Exercise, { typed }: Attempt): void {
    const detail: PgmAnswerDetail = { kind, level, seed, version, answers: structuredClone(typed) };
    this.dispatchEvent(new CustomEvent("pgm-answer", { detail, bubbles: true, composed: true }));
  }

  // The problem follows the model and the attributes by itself.
  protected start(): void {}
  protected startInput(): void {}

  private async draw(pgm: Engine, loaded: Loaded<Model>) {
    const own = !loaded.example || this.example ? loaded : undefined;
    const exercise = await drawExercise(pgm, {
      kind: this.kind ?? "viterbi",
      seed: this.seed ?? undefined,
      level: this.level ?? undefined,
      version: this.version ?? undefined,
      language: this.language,
      model: own?.model,
      chinese: own?.example?.chinese,
      ...readSettings(loaded, this),
    });
    const key = JSON.stringify([exercise.kind, exercise.level, exercise.seed, exercise.model, exercise.input]);
    const attempt = this.attempts.get(key) ?? new Attempt();
    this.attempts.set(key, attempt);
    return { exercise, attempt, example: own?.example };
  }

  private readonly changed = (remark?: Words) => {
    this.remark = remark;
    this.requestUpdate();
  };

  private moveTo(seed: number): void {
    this.seed = seed;
    this.remark = undefined;
    this.unannounced = true;
    void this.reveal(".problem");
  }

  /** Brings something into view that may be far above the buttons, as it is on a phone. */
  private async reveal(selector: string, focus = false): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    const found = this.renderRoot.querySelector(selector);
    found?.scrollIntoView({ block: "nearest" });
    if (focus) this.renderRoot.querySelector<HTMLElement>(`[aria-describedby~="${found?.id}"]`)?.focus();
  }

  protected override caption() {
    if (!this.shown) return nothing;
    const { exercise, example } = this.shown;
    const { look } = this;
    const numbered = exercise.varies
      ? [look.say(words.number, exercise.seed), look.say(words.level, exercise.level)]
      : [];
    return html`<b>${exercise.title}</b> ${[...numbered, ...(example ? [look.say(example.credit)] : [])].join(" · ")}`;
  }

  protected override actions() {
    if (this.readonly || !this.shown?.exercise.varies) return nothing;
    const { look, earlierSeeds } = this;
    const seed = this.seed ?? 0;
    const goesBack = earlierSeeds.length > 0 || (this.continues && seed > 1);
    const back = () => this.moveTo(earlierSeeds.pop() ?? seed - 1);
    const next = () => {
      earlierSeeds.push(seed);
      this.moveTo(seed + 1);
    };
    const previous = {
      label: look.say(words.previousProblem),
      icon: "previous",
      iconOnly: true,
      kind: "quiet",
    } as const;
    return [
      this.attempts.size < 2 && !goesBack ? nothing : button({ ...previous, disabled: !goesBack, onClick: back }),
      button({ label: look.say(words.newProblem), kind: "quiet", onClick: next }),
    ];
  }

  protected renderModel() {
    const { look, shown } = this;
    if (this.problem.error) return notice("error", describeWithPlace(this.problem.error, look.language));
    if (!shown) return this.source.error ? nothing : waiting(look);
    const { exercise, attempt } = shown;
    const warnings = new Set(exercise.warnings.map((warning) => describeWarning(warning, look.language)));
    const question = [exercise.story, exercise.task].filter(Boolean).map((text) => html`<p>${text}</p>`);
    const { mode, remark, changed: onChange } = this;
    const error = this.marking.error ?? this.hinting.error;
    const onTyped = () => this.announceAnswers(exercise, attempt);
    const [hints, hidesGraph] = [this.shows("hints"), !this.shows("graph")];
    const work = { exercise, attempt, mode, remark, error, hints, hidesGraph, onTyped, onChange };
    return html`
      <div class="panel stack problem">
        ${this.shows("question") ? html`<slot name="question">${question}</slot>` : nothing}
        ${guard([look, exercise, this.view], () => givensPanel(look, exercise.givens, (panel) => this.shows(panel)))}
        ${[...warnings].map((warning) => notice("warning", warning))}
      </div>
      ${this.shows("answers") ? keyed(attempt, workPanel(look, work)) : nothing}`;
  }
}
