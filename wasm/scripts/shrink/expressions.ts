/** Rewrites expressions to shorter ones. Go computes everything in 64 bits, and converts at each address and test. */
import { apply, i32, isLoad, isLocal, isStore, type Node, op, SP } from "./instructions.js";

/** Each integer comparison, and its opposite: eq and ne, then lt, gt, le and ge, each signed and unsigned. */
const OPPOSITES = new Map(
  [0x46, 0x51].flatMap((eq) => [1, 0, 8, 9, 6, 7, 4, 5, 2, 3].map((other, i) => [eq + i, eq + other])),
);

const isTruth = ({ op: code }: Node) => code >= op.i32Eqz && code <= 0x66;

/** The opposite of a condition. */
export function not(condition: Node): Node {
  if (condition.op === op.i32Eqz) return condition.args[0];
  const opposite = OPPOSITES.get(condition.op);
  return opposite ? { ...condition, op: opposite } : apply(op.i32Eqz, condition);
}

/** The offset of an address within the frame, as in SP + 16. */
export function frameOffset(address: Node): number | undefined {
  if (isLocal(address, SP)) return 0;
  const [base, offset] = address.args;
  return address.op === op.i32Add && isLocal(base, SP) && offset.op === op.i32Const ? Number(offset.value) : undefined;
}

function wrapped(wide: Node): Node {
  const [first, second] = wide.args;
  if (wide.op === op.extend) return first;
  if (wide.op === op.i64Const) return i32(BigInt.asIntN(32, wide.value));
  if (wide.op === op.i64Add && second.op === op.i64Const) {
    const base = wrapped(first);
    const offset = frameOffset(base);
    if (offset !== undefined) return apply(op.i32Add, base.args[0] ?? base, i32(BigInt(offset) + second.value));
  }
  return apply(op.wrap, wide);
}

export function simplified(old: Node): Node {
  if (old.args.length === 0) return old;
  const now = { ...old, args: old.args.map(simplified) };
  const [first, second] = now.args;
  if (now.op === op.wrap) return wrapped(first);
  if (now.op === op.i64Eqz && first.op === op.extend) return simplified(apply(op.i32Eqz, first.args[0]));
  if (now.op === op.i32Eqz && isTruth(first) && (first.op !== op.i32Eqz || isTruth(first.args[0]))) return not(first);
  if (
    now.op === op.i64And &&
    first.op === op.extend &&
    isTruth(first.args[0]) &&
    second.value === 255n &&
    second.op === op.i64Const
  )
    return first;
  if ((isLoad(now.op) || isStore(now.op)) && first.op === op.i32Add) {
    const offset = frameOffset(first) ?? -1;
    if (offset >= 0) return { ...now, index: now.index + offset, args: now.args.with(0, first.args[0]) };
  }
  return now;
}
