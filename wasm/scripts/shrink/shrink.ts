/** Makes Go's output smaller and faster. docs/architecture.md says how, and what a program gives up for it. */
import { block, Cursor, list, Sections, section, unsigned } from "./binary.js";
import { storeByColumns } from "./columns.js";
import { Convention, STACK_SMALL } from "./convention.js";
import { Helpers } from "./helpers.js";
import { bodyOf, i32, type Node, node, op } from "./instructions.js";
import { blocksOf, GO_CALL, lift, Unusual } from "./lift.js";
import { renumber } from "./locals.js";
import { readImage, writeImage } from "./memory-image.js";
import { gatherWords, joinMoves, outlined, withWords } from "./outline.js";
import { Program } from "./program.js";
import { promoteSpills } from "./spills.js";
import { type Replacements, stripSymbols } from "./strip-symbols.js";
import { structure } from "./structure.js";
import { FIRST_ID, func, STACK_MAPS, Symbols, valueTable } from "./symbols.js";
import { TRAP_IF, tidy } from "./tidy.js";

const PCS_EACH = 0x7fff;
/** What a small call spends most of its time in: allocating, and converting its arguments and its result. */
const HOT = new RegExp(
  [
    "^runtime\\.(mallocgc|newobject|makeslice|growslice|mapaccess|typedmemmove|.+writeHeapBitsSmall)",
    "^reflect\\.Value\\.(Field|Index|Elem|SetString)",
    "^pgmkit/jsbridge/internal/(wire|codec\\.(.+(De|En)coder|only)\\.func)",
    "^pgmkit/jsbridge\\.\\(\\*(table|column)Reader",
  ].join("|"),
);

interface Direct {
  locals: number[];
  code: Node[];
  bytes: number;
  checksStack: boolean;
  isLeaf: boolean;
  isHot: boolean;
  /** The stack map at each of its old PCs. */
  stackMaps: number[];
}

/** `i` counts the module's own functions, without its imports. */
function makeDirect(body: Buffer, i: number, program: Program, symbols: Symbols): Direct {
  const bytes = Math.max(...symbols.valuesOf(i, func.pcsp));
  const graph = lift(body, bytes, (callee) => program.roles[callee]);
  tidy(graph);
  const calls = blocksOf(graph).flatMap(({ statements }) => statements.filter((step) => step.op === GO_CALL));
  // What an indirect call takes is not known.
  const taken = calls.map(({ index, args }) =>
    args.length > 0 ? Infinity : symbols.argumentBytes(index - program.imports),
  );
  promoteSpills(graph, Math.max(0, ...taken), bytes - symbols.pointerBytes(i));
  tidy(graph);
  renumber(graph);
  const isHot = HOT.test(symbols.nameOf(i));
  for (const block of isHot ? [] : blocksOf(graph)) {
    gatherWords(block);
    joinMoves(block);
  }
  const { locals, checksStack } = graph;
  const isLeaf = calls.length === 0 && (bytes <= STACK_SMALL / 2 || !checksStack);
  const stackMaps = symbols.hasStackMaps(i) ? symbols.valuesOf(i, STACK_MAPS) : [];
  return { code: structure(graph), locals, bytes, checksStack, isLeaf, isHot, stackMaps };
}

function readDirect(program: Program, symbols: Symbols, bodies: Buffer[], live: Set<number>): Map<number, Direct> {
  const direct = new Map<number, Direct>();
  for (const index of program.mayBeDirect().filter((index) => live.has(index))) {
    const i = index - program.imports;
    try {
      direct.set(index, makeDirect(bodies[i], i, program, symbols));
    } catch (error) {
      if (!(error instanceof Unusual)) throw error;
    }
  }
  return direct;
}

/** A call's new PC is 2 more than the index of its stack map, so that all direct functions share one table of those. */
function write(
  own: Direct,
  id: number,
  direct: Map<number, Direct>,
  helpers: Helpers,
  { roles, names }: Program,
): Buffer {
  const convention = new Convention(helpers, names.indexOf("runtime.morestack"));
  const lower = (step: Node): Node[] => {
    if (step.op === TRAP_IF) return [node(op.if, 0, ...step.args), node(op.unreachable), node(op.end)];
    if (step.op !== GO_CALL) return [outlined(helpers, step, !own.isLeaf)];
    if (roles[step.index] === "barrier") return [convention.callBarrier(step.index)];
    const callee = step.args.length > 0 ? undefined : direct.get(step.index);
    const stackMap = callee?.isLeaf ? -1 : (own.stackMaps[Number(step.value) - 1] ?? -1);
    const pc = withWords(helpers, step.words ?? [], i32(2 + stackMap));
    if (step.args.length > 0) return [convention.callIndirect(step.args[0], pc)];
    return [callee ? convention.callDirect(step.index, pc) : convention.callResumable(step.index, pc)];
  };
  const frame = { ...own, id };
  return bodyOf(own.locals.slice(1), [
    ...convention.prologue(frame),
    ...own.code.flatMap(lower),
    ...convention.epilogue(frame),
  ]);
}

function newTables(symbols: Symbols, direct: Map<number, Direct>, imports: number): Replacements {
  const mostMaps = [...direct.values()].reduce((most, { stackMaps }) => Math.max(most, ...stackMaps), 0);
  const identity = valueTable(Array.from({ length: mostMaps + 2 }, (_, pc) => [pc - 1, 1]));
  const tables: Replacements = new Map();
  for (const [index, { bytes }] of direct) {
    const record = symbols.records[index - imports];
    tables.set(
      record + func.pcsp,
      valueTable(
        bytes > 0
          ? [
              [0, 1],
              [bytes, PCS_EACH],
            ]
          : [[0, PCS_EACH]],
      ),
    );
    if (symbols.hasStackMaps(index - imports)) tables.set(record + STACK_MAPS, identity);
  }
  return tables;
}

export function shrink(module: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
  const sections = new Sections(module);
  const symbols = new Symbols(readImage(sections.get(section.data)));
  const cursor = new Cursor(sections.get(section.code));
  const bodies = cursor.list(() => cursor.block());
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module)).length;
  const program = new Program(symbols, bodies, imports);

  const live = program.live();
  for (const i of bodies.keys()) if (!live.has(i + imports)) bodies[i] = bodyOf([], [node(op.unreachable)]);
  const direct = readDirect(program, symbols, bodies, live);
  const helpers = new Helpers(program.names.length);
  for (const [index, own] of direct)
    bodies[index - imports] = write(own, FIRST_ID + index - imports, direct, helpers, program);

  const table = stripSymbols(symbols, newTables(symbols, direct, imports));
  sections.set(section.start, Buffer.from(unsigned(storeByColumns(symbols.image, table, helpers))));
  sections.set(section.code, list([...bodies, ...helpers.declareIn(sections)].map(block)));
  sections.set(section.data, writeImage(symbols.image));
  return sections.join();
}
