/** The functions of a linked module, and which of them may be made direct. */
import { Cursor } from "./binary.js";
import { decode, op, readLabels } from "./instructions.js";
import type { Role } from "./lift.js";
import { FIRST_ID, type Symbols } from "./symbols.js";

const inRuntime = (...names: string[]) => new RegExp(`^runtime\\.(${names.join("|")})$`);

const roles: [RegExp, Role][] = [
  [inRuntime("morestack", "morestack_noctxt"), "morestack"],
  // A panic is a bug, and a fatal error has been printed by the time that it gets here.
  [inRuntime("gopanic", "sigpanic", "goPanic.+", "fatalthrow"), "trap"],
  [
    inRuntime(
      "panic(Bounds|Index|Slice|divide|shift|overflow|dottype|nildottype|wrap|rangestate|makeslice|unsafe|mem).*",
    ),
    "trap",
  ],
  // These run only under a tracer, a test or GODEBUG, or print the details of a crash.
  [inRuntime("traceLocker\\.[A-Z].+", "trace(Advance|AcquireEnabled|Release)", "\\(\\*synctestBubble\\).+"), "trap"],
  [inRuntime("schedtrace", "checkFinalizersAndCleanups", "dumpScanStats", "runCheckmark", "setCheckmark"), "trap"],
  [
    inRuntime(
      "traceback",
      "tracebackothers",
      "goroutineheader",
      "gcDumpObject",
      "badPointer",
      "hexdumpWords",
      ".+reportZombies",
    ),
    "trap",
  ],
  [inRuntime("throw", "fatal"), "no-return"],
  [inRuntime("wasmDiv"), "binary"],
  [inRuntime("gcWriteBarrier\\d"), "barrier"],
];

/** What would let a second goroutine wait within a direct function, or unwind one. */
const FORBIDDEN = /^runtime\.(newproc|gorecover|Goexit|SetFinalizer|AddCleanup)\b|^iter\.newcoro$/;
const isRuntime = (name: string) => !name.includes(".") || name.startsWith("runtime.");
/** Allocating may give way to other goroutines in these, but only the program's own goroutine does. */
const COLLECTING = inRuntime("gcStart", "gcAssistAlloc", "memclrNoHeapPointersChunked");

/** The functions that a body calls, and those whose addresses it takes. */
function referencesIn(body: Buffer, imports: number): { calls: number[]; takes: number[] } {
  const cursor = new Cursor(body);
  cursor.list(() => [cursor.number(), cursor.number()]);
  const [calls, takes] = [new Set<number>(), new Set<number>()];
  while (cursor.at < body.length) {
    const { op: code, index, value } = decode(cursor);
    if (code === op.brTable) readLabels(cursor);
    if (code === op.call) calls.add(index);
    if (code === op.i64Const && value % 65536n === 0n) takes.add(Number(value >> 16n) - FIRST_ID + imports);
  }
  return { calls: [...calls], takes: [...takes] };
}

export class Program {
  /** By index, which counts the imports too. */
  readonly names: string[];
  readonly roles: Role[];
  private readonly references: ReturnType<typeof referencesIn>[];

  constructor(
    private readonly symbols: Symbols,
    bodies: Buffer[],
    readonly imports: number,
  ) {
    this.names = [...Array(imports).fill(""), ...bodies.map((_, i) => symbols.nameOf(i))];
    this.roles = this.names.map((name, index) =>
      index < imports ? "other" : (roles.find(([names]) => names.test(name))?.[1] ?? "go"),
    );
    // The kernels call nothing, and use instructions that are not decoded here.
    const isKernel = (index: number) => !this.isCompiled(index) && this.names[index].startsWith("pgmkit");
    this.references = this.names.map((_, index) =>
      index < imports || isKernel(index) ? { calls: [], takes: [] } : referencesIn(bodies[index - imports], imports),
    );
  }

  /** The runtime stays resumable wherever it may switch goroutines, and the program only where it waits for ever. */
  mayBeDirect(): number[] {
    const { names } = this;
    for (const [index, name] of names.entries()) {
      const forbidden = this.references[index].calls.find((callee) => FORBIDDEN.test(names[callee]));
      if (forbidden && /^(pgmkit|main)\b/.test(name))
        throw new Error(`${name} calls ${names[forbidden]}, which the module cannot run. See docs/architecture.md.`);
    }
    const switching = this.reaching(["mcall", "gogo", "pause"].map((name) => names.indexOf(`runtime.${name}`)));
    const waiting = this.reaching([names.indexOf("runtime.block")].filter((index) => index > 0));
    return [...names.keys()].filter(
      (index) => this.isCompiled(index) && !(isRuntime(names[index]) ? switching : waiting).has(index),
    );
  }

  /** The functions that can run. Only the runtime's are in doubt: the linker has dropped the others that cannot. */
  live(): Set<number> {
    // Closures and interfaces hold whole PCs. A table of methods does not, but the runtime's serve only to word a panic.
    const { image } = this.symbols;
    const stored = new Set<number>();
    for (let address = 0; address + 8 <= image.length; address += 8)
      stored.add(image.readUInt32LE(address) / 65536 - FIRST_ID + this.imports);
    const isRoot = (index: number) =>
      !this.isCompiled(index) || !this.names[index].startsWith("runtime.") || stored.has(index);
    const live = new Set([...this.names.keys()].filter(isRoot));
    for (const index of live) {
      const { calls = [], takes = [] } = (this.roles[index] !== "trap" && this.references[index]) || {};
      for (const used of [...calls, ...takes]) live.add(used);
    }
    return new Set([...live].filter((index) => this.roles[index] !== "trap"));
  }

  private isCompiled(index: number): boolean {
    return index >= this.imports && !this.symbols.isAssembly(index - this.imports);
  }

  /** Those that call any of some functions, however indirectly. Calls that end the program do not count. */
  private reaching(targets: number[]): Set<number> {
    const callers = new Map<number, number[]>();
    for (const [caller, { calls }] of this.references.entries()) {
      for (const callee of this.isCompiled(caller) ? calls : [])
        callers.set(callee, [...(callers.get(callee) ?? []), caller]);
    }
    const found = new Set(targets);
    for (const index of found) {
      if (this.roles[index] === "go" && !COLLECTING.test(this.names[index]))
        for (const caller of callers.get(index) ?? []) found.add(caller);
    }
    return found;
  }
}
