/** Hands the commonest runs of moves to helpers: the words that a call takes, and copies and clearings of a fixed size. */
import { frameOffset } from "./expressions.js";
import type { Helpers } from "./helpers.js";
import {
  add,
  apply,
  F32,
  F64,
  get,
  I32,
  I64,
  i32,
  i64,
  inOrder,
  isBulk,
  isLoad,
  isLocal,
  isStore,
  logWidth,
  type Node,
  node,
  op,
  SP,
  sp,
} from "./instructions.js";
import { type Block, GO_CALL } from "./lift.js";
import { survives } from "./tidy.js";

const MOST_WORDS = 16;
/** V8 leaves WebAssembly for memory.copy and memory.fill, which costs more than moving this many bytes does. */
const MOST_BYTES = 256;

/** The type that each store of a float takes. */
const FLOATS = new Map([
  [op.f32Store, F32],
  [op.f64Store, F64],
]);

const isFrameWord = ({ op: code, args }: Node, access: number) => code === access && isLocal(args[0], SP);

/** Whether a step may use a word of the frame that is being set for a call. Only through the stack pointer is one read. */
function touches(step: Node, word: number): boolean {
  const covers = (address: Node, offset: number, bytes: number, ifUnknown: boolean) => {
    const start = frameOffset(address);
    return start === undefined ? ifUnknown : start + offset < 8 * word + 8 && 8 * word < start + offset + bytes;
  };
  return inOrder(step).some((part) => {
    const [to, from, length] = part.args;
    if (isBulk(part.op))
      return covers(to, 0, Number(length.value), true) || covers(from, 0, Number(length.value), false);
    return (isLoad(part.op) || isStore(part.op)) && covers(to, part.index, 2 ** logWidth(part.op), isStore(part.op));
  });
}

/** Takes out the stores to the first words of the frame that can wait until a call, and returns them. */
function takeWords(before: Node[], call: Node): Node[] {
  const stores: Node[] = [];
  const later: Node[] = [];
  for (const store of before.toReversed()) {
    if (store.op === GO_CALL) break;
    const word = store.index / 8;
    const canWait = () =>
      ![call, ...later].some((step) => touches(step, word)) && later.every((step) => survives(store.args[1], step));
    if (isStore(store.op) && isLocal(store.args[0], SP) && Number.isInteger(word) && word < MOST_WORDS && canWait())
      stores[word] = store;
    later.push(store);
  }
  const count = [...stores, undefined].indexOf(undefined);
  for (const store of stores.slice(0, count)) before.splice(before.lastIndexOf(store), 1);
  return stores.slice(0, count);
}

/** Gives each call the stores of its first words, as `words`. */
export function gatherWords(block: Block): void {
  const statements: Node[] = [];
  for (const step of block.statements)
    statements.push(step.op === GO_CALL && step.value > 0 ? { ...step, words: takeWords(statements, step) } : step);
  block.statements = statements;
}

/** Stores the words, and gives `pc` back. */
export function withWords(helpers: Helpers, words: Node[], pc: Node): Node {
  if (words.length === 0) return pc;
  const code = () => [...words.map((store, i) => node(store.op, 8 * i, sp, get(i))), get(words.length)];
  const types = words.map((store) => FLOATS.get(store.op) ?? I64);
  const helper = helpers.indexOf(`words ${words.map((store) => store.op)}`, [...types, I32], [I32], code);
  return node(op.call, helper, ...words.map(({ args }) => args[1]), pc);
}

/** Joins a run of stores to neighbouring words of the frame into one clearing, or one copy from the frame. */
export function joinMoves(block: Block): void {
  const sourceOf = (step: Node | undefined) => {
    if (!step || !isFrameWord(step, op.i64Store)) return undefined;
    const value = step.args[1];
    return value.op === op.i64Const && value.value === 0n
      ? "zero"
      : isFrameWord(value, op.i64Load)
        ? value.index - step.index
        : undefined;
  };
  const { statements } = block;
  block.statements = [];
  for (let i = 0, count = 1; i < statements.length; i += count, count = 1) {
    const [source, { index }] = [sourceOf(statements[i]), statements[i]];
    while (
      source !== undefined &&
      sourceOf(statements[i + count]) === source &&
      statements[i + count].index === index + 8 * count
    )
      count++;
    const at = (offset: number) => add(get(SP), index + offset);
    if (count < 3 || (typeof source === "number" && Math.abs(source) < 8 * count))
      block.statements.push(...statements.slice(i, i + count));
    else
      block.statements.push(
        source === "zero"
          ? apply(op.memoryFill, at(0), i32(0), i32(8 * count))
          : apply(op.memoryCopy, at(0), at(Number(source)), i32(8 * count)),
      );
  }
}

/** A copy or a clearing as a call. Only where the function shares its stack pointer can an offset stand for an address. */
export function outlined(helpers: Helpers, step: Node, sharesSp: boolean): Node {
  const bytes = isBulk(step.op) && step.args[2].op === op.i32Const ? Number(step.args[2].value) : 0;
  if (bytes === 0 || bytes > MOST_BYTES || bytes % 8 !== 0) return step;
  const places = step.args.slice(0, step.op === op.memoryCopy ? 2 : 1);
  const offsets = places.map((place) => (sharesSp ? frameOffset(place) : undefined));
  const code = () => {
    const bases = offsets.flatMap((offset, i) =>
      offset === undefined ? [] : node(op.set, i, apply(op.i32Add, sp, get(i))),
    );
    const words = Array.from({ length: bytes / 8 }, (_, i) => 8 * i);
    // All is loaded before anything is stored, since the two places may overlap.
    const loads = words.flatMap((at) => [get(0), places.length > 1 ? node(op.i64Load, at, get(1)) : i64(0)]);
    return [...bases, ...loads, ...words.toReversed().map((at) => node(op.i64Store, at))];
  };
  const name = `move ${bytes} ${offsets.map((offset) => offset === undefined)}`;
  const operands = places.map((place, i) => (offsets[i] === undefined ? place : i32(offsets[i])));
  return node(
    op.call,
    helpers.indexOf(
      name,
      places.map(() => I32),
      [],
      code,
    ),
    ...operands,
  );
}
