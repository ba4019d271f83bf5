/**
 * How a direct function is entered and left, and how it calls a resumable one. Go's stack stays as Go lays it out, so
 * that the collector can scan it and move it.
 *
 * Every function takes an i32 and gives one. A resumable caller has pushed the return address, passes 0, and gets 0.
 * A direct caller passes the low half of the return address, which is never 0, and gets its own stack pointer. It has
 * written the high half under its frame on entry.
 */
import type { Helpers } from "./helpers.js";
import {
  add,
  apply,
  get,
  I32,
  I64,
  i32,
  i64,
  type Node,
  node,
  op,
  RESULT_GLOBAL,
  SP,
  SP_GLOBAL,
  sp,
} from "./instructions.js";

const [G_GLOBAL, PAUSE_GLOBAL] = [2, 7];
/** Of runtime.g's stackguard0. */
const GUARD_OFFSET = 16;
/** A frame up to this size fits in the room under the guard. */
export const STACK_SMALL = 128;

const set = (local: number, value: Node) => node(op.set, local, value);
const setSp = (value: Node) => node(op.setGlobal, SP_GLOBAL, value);
const when = (condition: Node, ...body: Node[]) => [apply(op.if, condition), ...body, node(op.end)];
const guard = node(op.i32Load, GUARD_OFFSET, apply(op.wrap, node(op.getGlobal, G_GLOBAL)));
/** The function of the return address at an address. */
const functionAt = (address: Node) => node(op.i32Load, 2, address);

export interface Frame {
  bytes: number;
  /** The function's number in a PC. */
  id: number;
  checksStack: boolean;
  /** A leaf calls nothing, so nothing sees its frame, and it keeps its stack pointer to itself. */
  isLeaf: boolean;
  /** It runs so often that it does for itself what helpers do for the others. */
  isHot: boolean;
}

export class Convention {
  constructor(
    private readonly helpers: Helpers,
    private readonly morestack: number,
  ) {}

  prologue({ bytes, id, checksStack, isLeaf, isHot }: Frame): Node[] {
    const lowest = apply(op.i32Sub, sp, apply(op.select, i32(bytes + 8), i32(bytes), get(0)));
    if (isLeaf) return [set(SP, lowest)];
    const enter = set(SP, node(op.call, this.enter(checksStack), get(0), i32(bytes), i32(id)));
    if (!isHot) return [enter];
    // Only a frame that reaches under the guard needs the helper.
    return [
      apply(op.if, apply(op.i32GtU, node(op.tee, SP, lowest), guard)),
      ...when(get(0), node(op.i32Store16, bytes, get(SP), get(0))),
      setSp(get(SP)),
      node(op.i64Store, 0, add(get(SP), -8), i64(id * 2 ** 16)),
      node(op.else),
      enter,
      node(op.end),
    ];
  }

  epilogue({ bytes }: Frame): Node[] {
    return [setSp(node(op.tee, SP, add(get(SP), bytes + 8))), apply(op.select, get(SP), i32(0), get(0))];
  }

  callDirect(callee: number, pc: Node): Node {
    return set(SP, node(op.call, callee, pc));
  }

  callResumable(callee: number, pc: Node): Node {
    const thunk = this.helper(`call ${callee}`, [I32], () => this.thunk(0, node(op.call, callee, i32(0))));
    return this.callDirect(thunk, pc);
  }

  /** A write barrier takes no return address, but may push one over ours. */
  callBarrier(callee: number): Node {
    const code = () => [
      setSp(add(sp, -8)),
      node(op.setGlobal, RESULT_GLOBAL, node(op.call, callee)),
      setSp(add(sp, 8)),
      sp,
    ];
    return set(SP, node(op.call, this.helper(`barrier ${callee}`, [], code)));
  }

  /** The target may be of either sort, and both take a resumable caller. */
  callIndirect(target: Node, pc: Node): Node {
    const call = apply(op.callIndirect, i32(0), apply(op.wrap, apply(op.i64ShrU, get(0), i64(16))));
    return set(
      SP,
      node(
        op.call,
        this.helper("indirect", [I64, I32], () => this.thunk(1, call)),
        target,
        pc,
      ),
    );
  }

  private helper(name: string, takes: number[], code: () => Node[]): number {
    return this.helpers.indexOf(name, takes, [I32], code);
  }

  /** Pushes the return address, makes the call, and sees it through. `pc` is the last parameter. */
  private thunk(pc: number, call: Node): Node[] {
    const caller = pc + 1;
    return [
      setSp(add(sp, -8)),
      node(op.i32Store16, 0, sp, get(pc)),
      set(caller, functionAt(sp)),
      ...when(call, apply(op.drop, node(op.call, this.resume(), get(caller)))),
      sp,
    ];
  }

  /**
   * After resumable functions have unwound, as they do to grow a stack or to collect garbage, runs them and any other
   * goroutine until control is back at the given function. It is Go's own loop, nested, so no other goroutine may be
   * waiting within a direct function, and the program may not go idle.
   */
  private resume(): number {
    const top = add(sp, -8);
    return this.helper("resume", [I32], () => [
      node(op.loop),
      ...when(node(op.getGlobal, PAUSE_GLOBAL), node(op.unreachable)),
      ...when(apply(op.i32Eq, functionAt(top), get(0)), apply(op.return, i32(0))),
      apply(op.drop, apply(op.callIndirect, node(op.i32Load16, 0, top), functionAt(top))),
      node(op.br, 0),
      node(op.end),
      node(op.unreachable),
    ]);
  }

  /** Finishes the return address, grows the stack if need be, and makes the frame. Gives the stack pointer. */
  private enter(checksStack: boolean): number {
    const [pc, bytes, id, pointer] = [0, 1, 2, 3];
    const ownPc = apply(op.extend, apply(op.i32Shl, get(id), i32(16)));
    const lowest = apply(op.i32Sub, get(pointer), get(bytes));
    const excess = apply(
      op.select,
      add(get(bytes), -STACK_SMALL),
      i32(0),
      apply(op.i32GtU, get(bytes), i32(STACK_SMALL)),
    );
    const grow = () => [
      node(op.block),
      node(op.loop),
      node(op.brIf, 1, apply(op.i32GtU, get(pointer), apply(op.i32Add, guard, excess))),
      setSp(add(get(pointer), -8)),
      node(op.i64Store, 0, sp, ownPc),
      apply(op.drop, node(op.call, this.morestack, i32(0))),
      apply(op.drop, node(op.call, this.resume(), get(id))),
      set(pointer, sp),
      node(op.br, 0),
      node(op.end),
      node(op.end),
    ];
    return this.helper(`enter ${checksStack}`, [I32, I32, I32], () => [
      set(pointer, sp),
      ...when(get(pc), node(op.i32Store16, 0, node(op.tee, pointer, add(get(pointer), -8)), get(pc))),
      ...(checksStack ? grow() : []),
      setSp(node(op.tee, pointer, lowest)),
      node(op.i64Store, 0, add(get(pointer), -8), ownPc),
      get(pointer),
    ]);
  }
}
