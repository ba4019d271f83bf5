/** Numbers the locals afresh. Copies between them vanish, and low numbers recur, which gzip packs well. */
import { I32, inOrder, isLocal, type Node, op, SP } from "./instructions.js";
import { type Block, blocksOf, type Graph } from "./lift.js";
import { liveAfter, stepsOf } from "./tidy.js";

/** The values that must share a local, since one use may read any of them. */
class Web {
  readonly rivals = new Set<Web>();
  readonly copies: Web[] = [];
  /** Its place among the locals of its type. */
  place: number | undefined;
  private parent: Web | undefined;

  get root(): Web {
    if (this.parent) this.parent = this.parent.root;
    return this.parent ?? this;
  }

  join(other: Web): void {
    if (other.root !== this.root) other.root.parent = this.root;
  }
}

export function renumber(graph: Graph): void {
  const locals = [...graph.locals.keys()].slice(SP + 1);
  const blocks = blocksOf(graph);
  const webs = new Map<Node, Web>();
  const [clashes, copies]: [Web, Web][][] = [[], []];
  const [entering, leaving] = [new Map<Block, Map<number, Web>>(), new Map<Block, Map<number, Web>>()];
  for (const [block, bits] of liveAfter(blocks)) {
    const live = new Map(locals.filter((local) => (bits >> BigInt(local)) & 1n).map((local) => [local, new Web()]));
    leaving.set(block, new Map(live));
    for (const step of stepsOf(block).reverse()) {
      const set = step.op === op.set && step.index > SP && (live.get(step.index) ?? new Web());
      if (set) {
        webs.set(step, set);
        live.delete(step.index);
        // A copy may share a local with its source.
        for (const [local, other] of live)
          if (graph.locals[local] === graph.locals[step.index] && !isLocal(step.args[0], local))
            clashes.push([set, other]);
      }
      for (const part of inOrder(step).filter((part) => part.op === op.get && part.index > SP)) {
        live.set(part.index, live.get(part.index) ?? new Web());
        webs.set(part, live.get(part.index) as Web);
      }
      if (set && step.args[0].op === op.get) copies.push([set, webs.get(step.args[0]) as Web]);
    }
    entering.set(block, live);
  }
  for (const block of blocks) {
    for (const next of block.next)
      for (const [local, web] of entering.get(next) ?? []) web.join(leaving.get(block)?.get(local) as Web);
  }
  for (const pair of clashes) for (const [a, b] of [pair, pair.toReversed()]) a.root.rivals.add(b.root);
  for (const pair of copies) for (const [a, b] of [pair, pair.toReversed()]) a.root.copies.push(b.root);

  const parts = blocks.flatMap((block) => stepsOf(block).flatMap(inOrder)).filter((part) => webs.has(part));
  const counts = new Map([...new Set(graph.locals.slice(SP + 1))].map((type) => [type, 0]));
  const typeOf = (part: Node) => graph.locals[part.index];
  for (const part of parts) {
    const web = (webs.get(part) as Web).root;
    if (web.place !== undefined) continue;
    const count = counts.get(typeOf(part)) as number;
    const taken = new Set([...web.rivals].map(({ place }) => place));
    const choices = [...web.copies.map(({ place }) => place), ...Array(count + 1).keys()];
    web.place = choices.find((place) => place !== undefined && !taken.has(place)) as number;
    counts.set(typeOf(part), Math.max(count, web.place + 1));
  }
  const types = [I32, I32, ...[...counts].flatMap(([type, count]) => Array(count).fill(type))];
  for (const part of parts) part.index = types.indexOf(typeOf(part)) + (webs.get(part)?.root.place as number);
  graph.locals = types;
  for (const block of blocks) {
    block.statements = block.statements.filter(
      ({ op: code, index, args }) => code !== op.set || args[0].op !== op.get || args[0].index !== index,
    );
  }
}
