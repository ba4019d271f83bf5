import { bindOperations, type Call, prepare, readResult } from "./call.js";
import { worded } from "./errors.js";
import type { Handle, Holder } from "./handle.js";
import { Instance } from "./instance.js";
import type { Settings } from "./settings.js";
import type { Pgm } from "./types.js";
import type { Request } from "./wire/message.js";

/** A browser has address space for only so many instances, so all who load the same module share one. */
const engines = new WeakMap<WebAssembly.Module, Promise<Engine>>();

/** The engine on the caller's own thread. It replaces an instance that dies. */
export class Engine implements Holder {
  /** The ids of the models that are compiled in the instance. */
  private readonly compiled = new Set<number>();
  private startSpare: (() => Instance) | undefined;

  private constructor(
    private readonly module: WebAssembly.Module,
    private instance: Instance,
  ) {}

  static of(module: WebAssembly.Module): Promise<Engine> {
    const engine = engines.get(module) ?? Engine.start(module);
    engines.set(module, engine);
    return engine;
  }

  private static async start(module: WebAssembly.Module): Promise<Engine> {
    const engine = new Engine(module, await Instance.start(module));
    await engine.prepareSpare();
    return engine;
  }

  /** On a page's main thread, older versions of Chrome will not instantiate a module synchronously. */
  private async prepareSpare(): Promise<void> {
    this.startSpare = undefined;
    if ("document" in globalThis) this.startSpare = await Instance.prepare(this.module).catch(() => undefined);
  }

  bind(settings: Settings): Pgm {
    return bindOperations((name, args) => {
      try {
        return this.run(prepare(name, args, settings));
      } catch (error) {
        throw worded(error, settings.language);
      }
    });
  }

  forget(id: number): void {
    if (this.compiled.delete(id)) this.instance.dispose(id);
  }

  private run({ request, creates, signal, onProgress, evaluate, finish }: Call): unknown {
    if (this.instance.dead) {
      this.instance = this.startSpare?.() ?? Instance.startNow(this.module);
      void this.prepareSpare();
      this.compiled.clear();
    }
    for (const handle of request.handles) this.compile(handle);
    const thrown: unknown[] = [];
    const listener = (fraction: number) => {
      try {
        onProgress?.(fraction);
      } catch (error) {
        thrown.push(error);
      }
      return thrown.length === 0 && !signal?.aborted;
    };
    // After a function throws, the engine gets no more values, and stops at its next report of progress.
    const evaluator = (slot: number, point: Float64Array) => {
      try {
        if (evaluate && thrown.length === 0) return evaluate(slot, point);
      } catch (error) {
        thrown.push(error);
      }
      return Number.NaN;
    };
    const reply = this.instance.call(request, listener, evaluator);
    if (thrown.length > 0) throw thrown[0];
    const result = finish(reply);
    if (creates) this.hold(creates);
    return result;
  }

  private compile(handle: Handle): void {
    if (this.compiled.has(handle.id)) return;
    readResult(this.instance.call(handle.request as Request));
    this.hold(handle);
  }

  private hold(handle: Handle): void {
    this.compiled.add(handle.id);
    handle.holders.add(this);
  }
}
