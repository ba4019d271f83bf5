/** Tidies a graph: joins blocks, drops values that are never used, and moves those that are used once to their use. */
import { not, simplified } from "./expressions.js";
import { inOrder, isLoad, isLocal, isStore, logWidth, type Node, node, op, SP } from "./instructions.js";
import { type Block, blocksOf, GO_CALL, type Graph, predecessors } from "./lift.js";

/** A statement of its own: it traps if its argument is true. */
export const TRAP_IF = -2;
/** How many statements a value may move past. */
const REACH = 12;

function joinBlocks(graph: Graph): void {
  const isEmpty = (block: Block) => block.statements.length === 0 && block !== graph.exit;
  const traps = (block: Block) => isEmpty(block) && block.next.length === 0;
  const skipEmpty = (start: Block) => {
    const seen = new Set<Block>();
    let block = start;
    for (; isEmpty(block) && block.next.length === 1 && !seen.has(block); [block] = block.next) seen.add(block);
    return block;
  };
  for (const block of blocksOf(graph)) {
    block.next = block.next.map(skipEmpty);
    const failure = block.next.findIndex(traps);
    if (!block.condition || failure < 0) continue;
    block.statements.push(node(TRAP_IF, 0, failure === 0 ? block.condition : not(block.condition)));
    Object.assign(block, { condition: undefined, next: [block.next[1 - failure]] });
  }
  const blocks = blocksOf(graph);
  const before = predecessors(blocks);
  for (const block of blocks) {
    for (let [next] = block.next; block.next.length === 1; [next] = block.next) {
      if (next === graph.exit || next === graph.entry || before.get(next)?.length !== 1) break;
      block.statements.push(...next.statements);
      Object.assign(block, { condition: next.condition, next: next.next });
      next.next = [];
    }
  }
}

/** A set of locals, as bits. */
const bit = (local: number) => 1n << BigInt(local);
const reads = ({ op: code, index, args }: Node): bigint =>
  args.reduce((set, arg) => set | reads(arg), code === op.get ? bit(index) : 0n);
const writes = ({ op: code, index }: Node) => (code === op.set ? bit(index) : 0n);

/** A block's statements, and then its condition. */
export const stepsOf = ({ statements, condition }: Block) => (condition ? [...statements, condition] : [...statements]);

export function liveAfter(blocks: Block[]): Map<Block, bigint> {
  const summaries = blocks.toReversed().map((block) => {
    let [used, set] = [0n, 0n];
    for (const step of stepsOf(block)) [used, set] = [used | (reads(step) & ~set), set | writes(step)];
    return { block, used, set };
  });
  const [entering, leaving] = [new Map<Block, bigint>(), new Map<Block, bigint>()];
  for (let changed = true; changed; ) {
    changed = false;
    for (const { block, used, set } of summaries) {
      const live = block.next.reduce((all, next) => all | (entering.get(next) ?? 0n), 0n);
      changed ||= leaving.get(block) !== live;
      leaving.set(block, live);
      entering.set(block, used | (live & ~set));
    }
  }
  return leaving;
}

function mayOverlap(load: Node, store: Node): boolean {
  if (!isStore(store.op) || ![load, store].every(({ args }) => isLocal(args[0], SP))) return true;
  return load.index < store.index + 2 ** logWidth(store.op) && store.index < load.index + 2 ** logWidth(load.op);
}

/** Whether a value is the same after a step as before it. */
export function survives(value: Node, step: Node): boolean {
  if (step.op === GO_CALL) return false;
  if (step.op === op.set) return (reads(value) & writes(step)) === 0n;
  if (step.op === op.setGlobal) return !inOrder(value).some((part) => part.op === op.getGlobal);
  return step.op === TRAP_IF || !inOrder(value).some((part) => isLoad(part.op) && mayOverlap(part, step));
}

const replaced = (tree: Node, local: number, value: Node): Node =>
  isLocal(tree, local) ? value : { ...tree, args: tree.args.map((arg) => replaced(arg, local, value)) };

/** Works backwards. `kept` has the later steps, last first, each with the locals that are live after it. */
function forwardValues(block: Block, leaving: bigint): void {
  const kept: { step: Node; live: bigint }[] = [];
  let live = leaving;
  const forward = ({ index: local, args: [value] }: Node) => {
    for (let i = kept.length - 1; i >= Math.max(0, kept.length - REACH); i--) {
      const { step, live: later } = kept[i];
      const uses = inOrder(step).filter((part) => isLocal(part, local)).length;
      if (uses === 0 && survives(value, step)) continue;
      if (uses !== 1 || (later & bit(local) & ~writes(step)) !== 0n) return false;
      kept[i].step = replaced(step, local, value);
      for (const passed of kept.slice(i + 1)) passed.live = (passed.live & ~bit(local)) | reads(value);
      return true;
    }
    return false;
  };
  for (const step of stepsOf(block).reverse()) {
    if (step.op === op.drop || (step.op === op.set && (live & writes(step)) === 0n)) continue;
    if (step.op !== op.set || !forward(step)) kept.push({ step, live });
    live = (live & ~writes(step)) | reads(step);
  }
  block.statements = kept.reverse().map(({ step }) => simplified(step));
  if (block.condition) block.condition = block.statements.pop();
}

export function tidy(graph: Graph): void {
  joinBlocks(graph);
  const blocks = blocksOf(graph);
  for (const block of blocks) block.statements = block.statements.map(simplified);
  for (const [block, live] of liveAfter(blocks)) forwardValues(block, live);
  joinBlocks(graph);
}
