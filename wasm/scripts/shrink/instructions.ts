/** The instructions that Go's compiler emits, as trees. */
import { type Cursor, signed, unsigned } from "./binary.js";

export const op = {
  unreachable: 0x00,
  nop: 0x01,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  select: 0x1b,
  get: 0x20,
  set: 0x21,
  tee: 0x22,
  getGlobal: 0x23,
  setGlobal: 0x24,
  i32Load: 0x28,
  i64Load: 0x29,
  i32Load16: 0x2f,
  f64Load: 0x2b,
  i32Store: 0x36,
  i64Store: 0x37,
  f32Store: 0x38,
  f64Store: 0x39,
  i32Store16: 0x3b,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Eqz: 0x45,
  i32Eq: 0x46,
  i32GtU: 0x4b,
  i64Eqz: 0x50,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32And: 0x71,
  i32Shl: 0x74,
  i64Add: 0x7c,
  i64And: 0x83,
  i64ShrU: 0x88,
  wrap: 0xa7,
  extend: 0xad,
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
};

export const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
/** The type of a block that takes and leaves nothing. */
export const VOID = 0x40;
/** Go keeps its stack pointer in a global, and each function a copy in a local. */
export const [SP_GLOBAL, SP] = [0, 1];

/** A global that only assembly uses. It carries the result of a write barrier. */
export const RESULT_GLOBAL = 3;

export interface Node {
  op: number;
  args: Node[];
  /** An index, a depth, or an offset in memory. */
  index: number;
  /** Of a constant. A float's is its bits. */
  value: bigint;
  /** Of a call by Go's convention: the stores to the first words of the frame. */
  words?: Node[];
}

export const node = (code: number, index = 0, ...args: Node[]): Node => ({ op: code, args, index, value: 0n });
export const apply = (code: number, ...args: Node[]) => node(code, 0, ...args);
export const i32 = (value: number | bigint): Node => ({ ...node(op.i32Const), value: BigInt(value) });
export const i64 = (value: number | bigint): Node => ({ ...node(op.i64Const), value: BigInt(value) });
export const get = (local: number) => node(op.get, local);
export const sp = node(op.getGlobal, SP_GLOBAL);
export const add = (value: Node, amount: number) => (amount === 0 ? value : apply(op.i32Add, value, i32(amount)));
export const isLocal = ({ op: code, index }: Node, local: number) => code === op.get && index === local;

const within = (code: number, first: number, last: number) => code >= first && code <= last;
export const isLoad = (code: number) => within(code, 0x28, 0x35);
export const isStore = (code: number) => within(code, 0x36, 0x3e);
export const isBulk = (code: number) => code === op.memoryCopy || code === op.memoryFill;
const hasIndex = (code: number) =>
  within(code, op.get, op.setGlobal) || code === op.call || code === op.br || code === op.brIf;

/** log₂ of the bytes of each load and store, from i32.load on. */
const WIDTHS = [2, 3, 2, 3, 0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 2, 3, 2, 3, 0, 1, 0, 1, 2];
export const logWidth = (code: number) => WIDTHS[code - op.i32Load];

const UNARY = [
  [0x45, 0x45],
  [0x50, 0x50],
  [0x67, 0x69],
  [0x79, 0x7b],
  [0x8b, 0x91],
  [0x99, 0x9f],
  [0xa7, 0xc4],
  [0xfc00, 0xfc07],
];

/** The number of operands of an instruction that computes or stores. Any other has none. */
export function arityOf(code: number): number | undefined {
  if (code === op.get || code === op.getGlobal || within(code, op.i32Const, op.f64Const)) return 0;
  if (code === op.drop || within(code, op.set, op.setGlobal) || isLoad(code)) return 1;
  if (UNARY.some(([first, last]) => within(code, first, last))) return 1;
  if (code === op.select || code === op.memoryCopy || code === op.memoryFill) return 3;
  return isStore(code) || within(code, 0x46, 0xa6) ? 2 : undefined;
}

export const isStatement = (code: number) =>
  isStore(code) || [op.drop, op.set, op.setGlobal, op.memoryCopy, op.memoryFill].includes(code);

/** Those of a br_table, with its default last. */
export const readLabels = (cursor: Cursor) => [...cursor.list(() => cursor.number()), cursor.number()];

/** Reads one instruction, without its operands. The labels of a br_table are left to be read. */
export function decode(cursor: Cursor): Node {
  const first = cursor.bytes[cursor.at++];
  const read = node(first < 0xfc ? first : 256 * first + cursor.number());
  const code = read.op;
  if (hasIndex(code)) read.index = cursor.number();
  else if (isLoad(code) || isStore(code)) [, read.index] = [cursor.number(), cursor.number()];
  else if (code === op.i32Const || code === op.i64Const) read.value = cursor.signed();
  else if (code === op.f32Const) read.value = BigInt(cursor.take(4).readUInt32LE());
  else if (code === op.f64Const) read.value = cursor.take(8).readBigUInt64LE();
  else if (code === op.callIndirect || code === op.memoryCopy) cursor.at += 2;
  else if (within(code, op.block, op.if) || code === op.memoryFill) cursor.at++;
  return read;
}

/** The nodes of a tree, in the order in which they run. */
export function inOrder(tree: Node): Node[] {
  const nodes: Node[] = [];
  addNodes(tree, nodes);
  return nodes;
}

function addNodes(tree: Node, nodes: Node[]): void {
  for (const arg of tree.args) addNodes(arg, nodes);
  nodes.push(tree);
}

/** Writes one instruction, without its operands. */
function encode({ op: code, index, value }: Node, out: number[]): void {
  if (code > 255) out.push(code >> 8);
  out.push(code & 255);
  if (hasIndex(code)) out.push(...unsigned(index));
  else if (isLoad(code) || isStore(code)) out.push(logWidth(code), ...unsigned(index));
  else if (code === op.i32Const || code === op.i64Const) out.push(...signed(value));
  else if (code === op.f32Const || code === op.f64Const)
    out.push(...new Uint8Array(BigUint64Array.of(value).buffer, 0, code === op.f32Const ? 4 : 8));
  else if (code === op.callIndirect || code === op.memoryCopy) out.push(0, 0);
  else if (code === op.memoryFill) out.push(0);
  else if (within(code, op.block, op.if)) out.push(VOID);
}

/** `locals` has the type of each but the parameters. A local that is set and then read at once becomes a tee. */
export function bodyOf(locals: number[], code: Node[]): Buffer {
  const starts = [...locals.keys()].filter((i) => locals[i] !== locals[i - 1]);
  const runs = starts.flatMap((start, i) => [...unsigned((starts[i + 1] ?? locals.length) - start), locals[start]]);
  const out = [...unsigned(starts.length), ...runs];
  const flat = [...code, node(op.end)].flatMap(inOrder);
  for (const [i, instruction] of flat.entries()) {
    const isKept = (at: number) => flat[at]?.op === op.set && isLocal(flat[at + 1], flat[at].index);
    if (!isKept(i - 1)) encode(isKept(i) ? { ...instruction, op: op.tee } : instruction, out);
  }
  return Buffer.from(out);
}
