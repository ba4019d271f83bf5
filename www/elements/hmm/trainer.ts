import type { ReactiveController } from "lit";
import { joinObservations } from "../../../wasm/src/text/lists.js";
import type { Controls, HiddenMarkovSampleOptions, Trace } from "../../../wasm/src/types.js";
import { Computation, type ComputationHost } from "../base/computation.js";
import type { Engine } from "../base/engine.js";
import { advance, begin, type Course, explain } from "./course.js";
import type { MatrixName, NamedHmm } from "./draft.js";
import { writeObserved } from "./readings.js";
import type { Answers, Sequence } from "./solve.js";

/** A run pauses after so many updates, converged or not. */
const LONGEST_RUN = 500;
/** The first updates change most, so they are shown longest. */
const pauseAfter = (updates: number) => 1200 / (updates + 3);
/** Each training sequence of a text. */
export const LINES = /[^\n|｜]+/g;
const DRAWN = { count: 2, length: 150 };

export interface Source {
  /** The model and its observations, while Baum-Welch is on show. */
  answers(): Answers | undefined;
  read(text: string, model: NamedHmm, path: string): Promise<Sequence>;
  showsSteps(): boolean;
}

/** Baum-Welch in motion: what it learns from, how far it has come, and which update the reader is at. */
export class Trainer implements ReactiveController {
  /** The training sequences as they stand in their field. Where there are none, it learns from the observations. */
  text = "";
  fixed: readonly MatrixName[] = [];
  seed = 0;
  running = false;
  /** The update that the reader is at. Past the last, it follows the run. */
  private wanted = Infinity;
  /** The course so far, and the one that is to be taken an update further. */
  private reached: Course | undefined;
  private advancing: Course | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private draws = 0;
  private drawing: readonly [NamedHmm, number] | undefined;

  private readonly start: Computation<readonly [Answers, string, readonly MatrixName[], number], Course>;
  private readonly next: Computation<readonly [Course], Course>;
  private readonly sample: Computation<readonly [NamedHmm, number], string>;
  readonly working: Computation<readonly [Course, number], { course: Course; to: number; trace: Trace | undefined }>;

  constructor(
    private readonly host: ComputationHost,
    private readonly source: Source,
  ) {
    host.addController(this);
    this.start = new Computation(host, {
      inputs: () => {
        const answers = source.answers();
        return answers && [answers, this.text, this.fixed, this.seed];
      },
      compute: async (pgm, [answers, text, fixed, seed], controls) =>
        begin(pgm, { model: answers.model, sequences: await this.sequences(answers, text), fixed, seed }, controls),
      done: () => this.rewind(),
    });
    this.next = new Computation(host, {
      inputs: () => (this.start.current && this.advancing ? [this.advancing] : undefined),
      compute: (pgm, [course], controls) => advance(pgm, course, controls),
      done: (course) => this.arrive(course),
    });
    this.working = new Computation(host, {
      inputs: () => {
        const wanted = this.ready && !this.running && this.position > 0 && source.showsSteps();
        return wanted && this.reached ? [this.reached, this.position] : undefined;
      },
      compute: async (pgm, [course, to], controls) => ({ course, to, trace: await explain(pgm, course, to, controls) }),
    });
    this.sample = new Computation(host, {
      inputs: () => this.drawing,
      compute: (pgm, [model, seed], controls) => drawText(pgm, model, seed, controls),
      done: (text) => this.change({ text }),
    });
  }

  get course(): Course | undefined {
    return this.reached;
  }

  get error(): unknown {
    return this.sample.error ?? this.start.error ?? this.next.error;
  }

  /** Whether the course is that of the present model and sequences. */
  get ready(): boolean {
    return this.start.current;
  }

  get updates(): number {
    return (this.reached?.models.length ?? 1) - 1;
  }

  get position(): number {
    return Math.min(this.wanted, this.updates);
  }

  hostUpdate(): void {
    if (this.running && (!this.source.answers() || this.error)) this.halt();
  }

  hostDisconnected(): void {
    this.halt();
  }

  change(settings: Partial<Pick<Trainer, "text" | "fixed" | "seed">>): void {
    Object.assign(this, settings);
    this.drawing = undefined;
    this.stop();
  }

  draw(model: NamedHmm): void {
    this.drawing = [model, ++this.draws];
    this.stop();
  }

  moveTo(position: number): void {
    this.wanted = position < this.updates ? position : Infinity;
    this.stop();
  }

  /** Shows the next update, which is computed if the reader is at the last. */
  step(): void {
    const atEnd = this.position === this.updates;
    this.moveTo(this.position + 1);
    if (atEnd) this.advancing = this.reached;
  }

  run(): void {
    this.moveTo(Infinity);
    [this.running, this.advancing] = [true, this.reached];
  }

  stop(): void {
    this.halt();
    this.host.requestUpdate();
  }

  rewind(): void {
    this.reached = this.start.value;
    this.moveTo(Infinity);
  }

  private halt(): void {
    clearTimeout(this.timer);
    [this.running, this.advancing] = [false, undefined];
  }

  private arrive(course: Course): void {
    this.reached = course;
    if (course.converged || this.updates % LONGEST_RUN === 0) this.running = false;
    if (!this.running) return;
    this.timer = setTimeout(() => {
      this.advancing = course;
      this.host.requestUpdate();
    }, pauseAfter(this.updates));
  }

  private async sequences({ model, observations }: Answers, text: string): Promise<Sequence[]> {
    const lines = (text.match(LINES) ?? []).filter((line) => line.trim());
    if (lines.length === 0) return [observations];
    return Promise.all(lines.map((line, i) => this.source.read(line, model, `sequences[${i}]`)));
  }
}

async function drawText(pgm: Engine, model: NamedHmm, seed: number, controls: Controls): Promise<string> {
  const options: HiddenMarkovSampleOptions = { ...DRAWN, seed, ...controls };
  const { sequences } = await pgm.sample(model, options);
  const write = (sequence: Sequence) =>
    model.symbols ? joinObservations(sequence as string[]) : sequence.map((step) => writeObserved(step, 5)).join(", ");
  return (sequences as Sequence[]).map(write).join("\n");
}
