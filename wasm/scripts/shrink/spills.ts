/**
 * Go spills every register at a call, since its callee may unwind. A direct function's locals outlive a call, so a slot
 * that neither a callee nor the collector can see becomes a local.
 */
import { frameOffset } from "./expressions.js";
import { F64, get, I64, isBulk, isLoad, isLocal, isStore, logWidth, type Node, node, op, SP } from "./instructions.js";
import { blocksOf, type Graph } from "./lift.js";
import { stepsOf } from "./tidy.js";

const TYPES = new Map([
  [op.i64Load, I64],
  [op.i64Store, I64],
  [op.f64Load, F64],
  [op.f64Store, F64],
]);

/** Of the frame, the callees' arguments end at `first`, and the variables that hold pointers begin at `end`. */
export function promoteSpills(graph: Graph, first: number, end: number): void {
  /** For each word, the one type that it is used as, or 0. */
  const uses = new Map<number, number>();
  const use = (offset: number, bytes: number, type: number) => {
    for (let word = offset >> 3; 8 * word < offset + bytes; word++)
      uses.set(word, (uses.get(word) ?? type) === type && offset % 8 === 0 ? type : 0);
  };
  const isAccess = ({ op: code, args }: Node) => (isLoad(code) || isStore(code)) && isLocal(args[0], SP);
  const visit = (part: Node) => {
    const [base, amount] = part.args;
    const taken =
      part.op === op.i64Add && base.op === op.extend && isLocal(base.args[0], SP) && amount.op === op.i64Const
        ? Number(amount.value)
        : frameOffset(part);
    // Whatever lies above an address that is taken may be part of its variable.
    if (taken !== undefined) end = taken >= first ? Math.min(end, taken) : end;
    else if (isAccess(part)) {
      use(part.index, 2 ** logWidth(part.op), TYPES.get(part.op) ?? 0);
      part.args.slice(1).forEach(visit);
    } else {
      for (const arg of part.args) {
        const start = isBulk(part.op) ? frameOffset(arg) : undefined;
        if (start === undefined) visit(arg);
        else use(start, Number(part.args[2].value), 0);
      }
    }
  };
  const blocks = blocksOf(graph);
  blocks.flatMap(stepsOf).forEach(visit);

  const promoted = [...uses].filter(([word, type]) => type && 8 * word >= first && 8 * word + 8 <= end);
  const locals = new Map(promoted.map(([word, type]) => [8 * word, graph.locals.push(type) - 1]));
  const rewritten = (part: Node): Node => {
    const local = isAccess(part) ? locals.get(part.index) : undefined;
    if (local === undefined) return { ...part, args: part.args.map(rewritten) };
    return isLoad(part.op) ? get(local) : node(op.set, local, rewritten(part.args[1]));
  };
  for (const block of blocks) {
    block.statements = block.statements.map(rewritten);
    block.condition &&= rewritten(block.condition);
  }
}
