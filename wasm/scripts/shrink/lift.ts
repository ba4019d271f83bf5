/**
 * Reads a function as Go emits it into a graph of basic blocks. Go makes every function resumable: its body is cut into
 * segments at each call and each label, and a br_table at the top picks one. See cmd/internal/obj/wasm/wasmobj.go.
 */
import { Cursor } from "./binary.js";
import {
  arityOf,
  decode,
  I32,
  isLocal,
  isStatement,
  type Node,
  node,
  op,
  RESULT_GLOBAL,
  readLabels,
  SP,
  SP_GLOBAL,
} from "./instructions.js";

/** A statement of its own: a call by Go's convention. `value` is the PC that it returns to, and an argument is its target. */
export const GO_CALL = -1;

export interface Block {
  statements: Node[];
  /** With a condition, the block for true and then that for false. A block with none traps, unless it is the exit. */
  next: Block[];
  condition?: Node;
}

export interface Graph {
  /** The type of each local, the parameter included. */
  locals: number[];
  entry: Block;
  exit: Block;
  checksStack: boolean;
}

/** What a function that is called is, to the lifter. */
export type Role = "go" | "morestack" | "trap" | "no-return" | "binary" | "barrier" | "other";

/** The function is not of the usual form, and is left as it is. */
export class Unusual extends Error {}

function expect(holds: unknown): asserts holds {
  if (!holds) throw new Unusual();
}

const newBlock = (): Block => ({ statements: [], next: [] });
const movesSp = (statement: Node | undefined) => statement?.op === op.setGlobal && statement.index === SP_GLOBAL;

class Lifter {
  private readonly cursor: Cursor;
  private readonly stack: Node[] = [];
  private readonly exit = newBlock();
  private segments: Block[] = [];
  /** The segment of each PC. */
  private labels: number[] = [];
  private block = newBlock();
  /** For each open `if`, the block that follows it. */
  private readonly open: Block[] = [];
  private checksStack = false;

  constructor(
    body: Buffer,
    private readonly roleOf: (callee: number) => Role,
  ) {
    this.cursor = new Cursor(body);
  }

  lift(frame: number): Graph {
    const { cursor } = this;
    const locals = [I32, ...cursor.list(() => Array(cursor.number()).fill(cursor.number())).flat()];
    this.readDispatch();
    this.block = this.segments[0];
    for (let segment = 1; segment < this.segments.length; ) {
      const read = decode(cursor);
      if (read.op !== op.end) this.read(read);
      else this.flowInto(this.open.pop() ?? this.segments[segment++]);
    }
    this.dropFrame(frame);
    return { locals, entry: this.segments[0], exit: this.exit, checksStack: this.checksStack };
  }

  private readDispatch(): void {
    const { cursor } = this;
    this.skip(op.getGlobal, op.set);
    while ([op.block, op.loop].includes(cursor.bytes[cursor.at])) decode(cursor);
    this.skip(op.get, op.brTable);
    this.labels = readLabels(cursor);
    this.skip(op.end);
    this.segments = Array.from({ length: (this.labels.at(-1) as number) + 1 }, newBlock);
  }

  /** The one move of the stack pointer that is left makes the frame. It follows the check of the stack. */
  private dropFrame(frame: number): void {
    const [first] = this.segments;
    const { statements } = this.checksStack ? first.next[0] : first;
    if (frame > 0)
      expect(movesSp(statements[0]) && statements.shift()?.args[0].args[0].args[1].value === BigInt(frame));
  }

  private skip(...codes: number[]): void {
    for (const code of codes) expect(decode(this.cursor).op === code);
  }

  private pop(count: number): Node[] {
    expect(this.stack.length >= count);
    return this.stack.splice(this.stack.length - count);
  }

  private flowInto(next: Block): void {
    expect(this.stack.length === 0);
    this.block.next = [next];
    this.block = next;
  }

  /** What follows is not reached from here. */
  private leave(...next: Block[]): void {
    this.block.next = next;
    this.block = newBlock();
  }

  private read(read: Node): void {
    const { statements } = this.block;
    switch (read.op) {
      case op.nop:
        return;
      case op.tee:
        if (read.index === SP) break;
        statements.push(node(op.set, read.index, ...this.pop(1)));
        expect(this.stack.length === 0);
        this.stack.push(node(op.get, read.index));
        return;
      case op.unreachable:
        this.leave();
        return;
      case op.if: {
        const [taken, after] = [newBlock(), newBlock()];
        Object.assign(this.block, { condition: this.pop(1)[0], next: [taken, after] });
        this.open.push(after);
        this.block = taken;
        return;
      }
      case op.br: {
        const { op: code, index, args } = statements.pop() as Node;
        expect(code === op.set && index === 0);
        this.leave(this.segments[this.labels[Number(args[0].value)]]);
        return;
      }
      case op.return:
        expect(this.pop(1)[0].op === op.i32Const);
        // The frame is dropped, and then the return address. A function with no frame has only the second move.
        while (movesSp(statements.at(-1)) && statements.at(-1)?.args[0].args[0].op === op.i32Add) statements.pop();
        this.leave(this.exit);
        return;
      case op.call:
      case op.callIndirect:
        this.skip(op.getGlobal, op.set);
        this.readCall(read);
        return;
    }
    const arity = arityOf(read.op);
    expect(arity !== undefined);
    read.args = this.pop(arity);
    (isStatement(read.op) ? statements : this.stack).push(read);
  }

  private readCall(call: Node): void {
    const { statements } = this.block;
    const role = call.op === op.call ? this.roleOf(call.index) : "go";
    expect(role !== "other");
    if (role === "binary") {
      this.stack.push({ ...call, args: this.pop(2) });
      return;
    }
    if (role === "barrier") {
      statements.push(node(GO_CALL, call.index));
      this.stack.push(node(op.getGlobal, RESULT_GLOBAL));
      return;
    }
    this.pop(call.op === op.call ? 1 : 2);
    // An indirect call has put wrap(target >> 16) in local 0.
    const target = call.op === op.call ? [] : [statements.pop()?.args[0].args[0].args[0] as Node];
    const [push, store] = statements.splice(-2);
    // A tail call stores no return address.
    expect(movesSp(push) && store?.op === op.i64Store && isLocal(store.args[0], SP));
    if (decode(this.cursor).op === op.if) this.skip(op.unreachable, op.end);
    if (role === "morestack") {
      const [check] = this.segments;
      Object.assign(check, { condition: undefined, next: check.next.slice(1) });
      this.checksStack = true;
    } else if (role === "trap") statements.length = statements.findLastIndex((step) => step.op === GO_CALL) + 1;
    else statements.push({ ...node(GO_CALL, call.index, ...target), value: store.args[1].value & 0xffffn });
    if (role !== "go") this.leave();
  }
}

export function lift(body: Buffer, frame: number, roleOf: (callee: number) => Role): Graph {
  const graph = new Lifter(body, roleOf).lift(frame);
  expect(!blocksOf(graph).some(({ statements }) => statements.some(movesSp)));
  return graph;
}

/** The blocks that can be reached, in reverse postorder. */
export function blocksOf({ entry }: Pick<Graph, "entry">): Block[] {
  const [order, seen]: [Block[], Set<Block>] = [[], new Set([entry])];
  for (const path = [entry]; path.length > 0; ) {
    const unseen = path[path.length - 1].next.find((next) => !seen.has(next));
    if (unseen) seen.add(unseen);
    if (unseen) path.push(unseen);
    else order.push(path.pop() as Block);
  }
  return order.reverse();
}

export function predecessors(blocks: Block[]): Map<Block, Block[]> {
  const before = new Map(blocks.map((block): [Block, Block[]] => [block, []]));
  for (const block of blocks) for (const next of block.next) before.get(next)?.push(block);
  return before;
}
