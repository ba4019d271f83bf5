import { createGo, type Go } from "go:runtime";
import { Fault } from "./fault.js";
import { Pages } from "./memory.js";
import { holdsFloats, type Reply, type Request } from "./wire/message.js";

interface Exports {
  mem: WebAssembly.Memory;
  reserve(size: number): number;
  call(): number;
  dispose(id: number): void;
}

/** The first word of a finished reply. */
const REPLY_MARK = 0x6d6770;
/** A model of small objects takes about so many times its encoded size, once it is decoded, checked and planned. */
const EXPANSION = 16;
const [LARGE_HEAD, MOST_EXPECTED] = [2 ** 20, 2 ** 28];

/** Hears what fraction of a call is done, and returns whether to go on. It must not throw: Go is on the stack. */
export type ProgressListener = (fraction: number) => boolean;

/** Gives the value at a point of one of the call's own functions. It must not throw, or keep the point. */
export type Evaluator = (slot: number, point: Float64Array) => number;

/** One running copy of the WebAssembly module. */
export class Instance {
  /** After a fatal error, Go's state cannot be trusted. */
  dead = false;
  private readonly go: Go;
  private readonly imports: WebAssembly.Imports;
  private readonly pages = new Pages(() => this.exports.mem);
  private exports!: Exports;
  private listener: ProgressListener | undefined;
  private evaluator: Evaluator | undefined;
  private output = "";

  private constructor() {
    const utf8 = new TextDecoder();
    const writeSync = (_descriptor: number, bytes: Uint8Array) => {
      if (this.output.length < 200) this.output += utf8.decode(bytes);
      return bytes.length;
    };
    const fs = { constants: {}, writeSync };
    // Go's timers only serve its background tidying. Real ones would keep Node alive, and wake a dead instance.
    const timers = { setTimeout: () => 0, clearTimeout: () => {} };
    this.go = createGo({ fs, ...timers, Object, Array, Uint8Array, crypto, performance, TextEncoder, TextDecoder });
    // Garbage is collected seldom, until it nears the 4 GiB that a module can address.
    this.go.env = { GOGC: "400", GOMEMLIMIT: "2800MiB" };
    this.go.exit = () => {
      throw new Error(this.output);
    };
    const progress = (fraction: number) => Number(this.listener?.(fraction) ?? true);
    const evaluate = (slot: number, address: number, length: number) =>
      this.evaluator?.(slot, new Float64Array(this.exports.mem.buffer, address >>> 0, length));
    const grow = (pages: number) => this.pages.take(pages);
    this.imports = { ...this.go.importObject, pgmkit: { progress, evaluate, grow } };
  }

  /** Instantiates the module, and returns the function that starts it. */
  static async prepare(module: WebAssembly.Module): Promise<() => Instance> {
    const instance = new Instance();
    const prepared = await WebAssembly.instantiate(module, instance.imports);
    return () => instance.run(prepared);
  }

  static async start(module: WebAssembly.Module): Promise<Instance> {
    return (await Instance.prepare(module))();
  }

  static startNow(module: WebAssembly.Module): Instance {
    const instance = new Instance();
    return instance.run(new WebAssembly.Instance(module, instance.imports));
  }

  private run(started: WebAssembly.Instance): this {
    this.exports = started.exports as unknown as Exports;
    this.go.run(started).catch(() => {
      this.dead = true;
    });
    return this;
  }

  get memoryBytes(): number {
    return this.exports.mem.buffer.byteLength;
  }

  /** Makes a call. The reply is a view of the instance's memory, valid until the next. */
  call(request: Request, listener?: ProgressListener, evaluator?: Evaluator): Reply {
    const outer = [this.listener, this.evaluator] as const;
    [this.listener, this.evaluator] = [listener, evaluator];
    try {
      if (request.head.length > LARGE_HEAD) this.pages.expect(Math.min(EXPANSION * request.head.length, MOST_EXPECTED));
      this.copyIn(Uint8Array, request.head);
      this.copyIn(Uint8Array, request.text);
      for (const block of request.blocks) this.copyIn(holdsFloats(block) ? Float64Array : Int32Array, block);
      return this.readReply(this.exports.call() >>> 0);
    } catch (error) {
      this.dead = true;
      const cause = (this.output || String(error instanceof Error ? error.message : error)).split("\n")[0];
      throw /out of memory/.test(cause)
        ? new Fault("TOO_LARGE", "out-of-memory")
        : new Fault("INTERNAL", "internal", { cause });
    } finally {
      [this.listener, this.evaluator] = outer;
    }
  }

  dispose(id: number): void {
    if (!this.dead) this.exports.dispose(id);
  }

  private copyIn(
    Type: Uint8ArrayConstructor | Int32ArrayConstructor | Float64ArrayConstructor,
    items: ArrayLike<number>,
  ): void {
    const address = this.exports.reserve(items.length * Type.BYTES_PER_ELEMENT) >>> 0;
    if (items.length > 0) new Type(this.exports.mem.buffer, address, items.length).set(items);
  }

  private readReply(address: number): Reply {
    const { buffer } = this.exports.mem;
    const index = new Uint32Array(buffer, address);
    if (index[0] !== REPLY_MARK) throw new Error(this.output);
    index[0] = 0;
    const part = (k: number) => new Uint8Array(buffer, index[2 + 2 * k], index[3 + 2 * k]);
    const blocks: Uint8Array[] = [];
    for (let k = 2; k < index[1]; k++) blocks.push(part(k));
    return { head: part(0), text: part(1), blocks };
  }
}
