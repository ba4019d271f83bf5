import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Controls } from "../../../wasm/src/types.js";
import { type Engine, engine } from "./engine.js";

/** How long an unwanted call may go on. Aborting restarts the engine, which costs more than a short call does. */
const PATIENCE_MS = 400;

export interface ComputationHost extends ReactiveControllerHost {
  readonly isConnected: boolean;
  /** Whether the element has come into view. Nothing is computed before. */
  readonly seen: boolean;
  /** Whether a slider is on the move. */
  readonly sliding: boolean;
  readonly computations: Set<{ readonly pending: boolean }>;
  report(error: unknown): void;
}

export interface Recipe<Inputs, Value> {
  /** What the value depends on, compared item by item at each update. `undefined` asks for nothing. */
  inputs(): Inputs | undefined;
  /** Pass `controls` on to each engine call. */
  compute(pgm: Engine, inputs: Inputs, controls: Controls): Promise<Value>;
  /** Hears each value that is kept. */
  done?(value: Value): void;
}

/** Keeps a value from the engine up to date. One call runs at a time, and the latest request wins. */
export class Computation<const Inputs extends readonly unknown[], Value> implements ReactiveController {
  /** The last good value. It outlives an error, so that the figure can stay. */
  value: Value | undefined;
  error: unknown;
  pending = false;
  stopped = false;
  /** From 0 to 1, while `pending`. */
  progress = 0;

  private wanted: Inputs | undefined;
  private running: AbortController | undefined;

  constructor(
    private readonly host: ComputationHost,
    private readonly recipe: Recipe<Inputs, Value>,
  ) {
    host.addController(this);
    host.computations.add(this);
  }

  /** Whether `value` answers the present inputs. */
  get current(): boolean {
    return this.wanted !== undefined && !this.pending && !this.stopped && this.error === undefined;
  }

  stop(): void {
    this.running?.abort();
  }

  hostUpdate(): void {
    if (!this.host.seen || !this.host.isConnected) return;
    const inputs = this.recipe.inputs();
    const { wanted } = this;
    const same = inputs && wanted ? inputs.every((input, i) => Object.is(input, wanted[i])) : inputs === wanted;
    if (!same) this.want(inputs);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.pending) this.want(undefined);
  }

  private want(inputs: Inputs | undefined): void {
    this.wanted = inputs;
    this.pending = inputs !== undefined;
    this.stopped = false;
    this.progress = 0;
    if (!inputs) this.error = undefined;
    const stale = this.running;
    if (stale) setTimeout(() => this.running === stale && stale.abort(), PATIENCE_MS);
    else void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    while (this.pending && this.wanted) {
      this.running = new AbortController();
      await this.attempt(this.wanted, this.running.signal);
      this.running = undefined;
      this.host.requestUpdate();
    }
  }

  private async attempt(inputs: Inputs, signal: AbortSignal): Promise<void> {
    const onProgress = (fraction: number) => {
      if (inputs !== this.wanted || this.host.sliding) return;
      this.progress = fraction;
      this.host.requestUpdate();
    };
    try {
      const value = await this.recipe.compute(await engine(), inputs, { signal, onProgress });
      // A figure that waited for the latest request would stand still until the slider did.
      if (this.host.sliding && this.value !== undefined) this.value = value;
      if (inputs !== this.wanted) return;
      this.value = value;
      this.error = undefined;
      this.recipe.done?.(value);
    } catch (error) {
      if (inputs !== this.wanted) return;
      this.stopped = signal.aborted;
      this.error = signal.aborted ? undefined : error;
      if (!signal.aborted) this.host.report(error);
    }
    this.pending = false;
  }
}
