/** Turns a graph into nested blocks, loops and ifs, by the method of Ramsey, "Beyond Relooper" (2022). */
import { not } from "./expressions.js";
import { type Node, node, op } from "./instructions.js";
import { type Block, blocksOf, type Graph, predecessors, Unusual } from "./lift.js";

type Piece =
  | { kind: "plain"; node: Node }
  | { kind: "jump"; to: Block; condition?: Node }
  | { kind: "block" | "loop"; label: Block; body: Piece[] }
  | { kind: "if"; condition: Node; body: Piece[]; otherwise: Piece[] };

function dominators(blocks: Block[], before: Map<Block, Block[]>, rank: (block: Block) => number): Map<Block, Block> {
  const above = new Map([[blocks[0], blocks[0]]]);
  const common = (a: Block, b: Block): Block => {
    while (a !== b) [a, b] = rank(a) > rank(b) ? [above.get(a) as Block, b] : [a, above.get(b) as Block];
    return a;
  };
  for (const block of blocks.slice(1)) {
    above.set(block, (before.get(block) as Block[]).filter((from) => rank(from) < rank(block)).reduce(common));
  }
  // A loop with two ways in cannot be nested.
  for (const [head, sources] of before) {
    if (sources.some((from) => rank(from) >= rank(head) && common(from, head) !== head)) throw new Unusual();
  }
  return above;
}

function leaves(pieces: Piece[]): boolean {
  const last = pieces.at(-1);
  return last?.kind === "jump" ? !last.condition : last?.kind === "plain" && last.node.op === op.unreachable;
}

/** The shortest way to choose between two lists. */
function choose(condition: Node, body: Piece[], otherwise: Piece[]): Piece[] {
  const isJump = (pieces: Piece[]) => pieces.length === 1 && pieces[0].kind === "jump" && !pieces[0].condition;
  if (isJump(body)) return [{ ...body[0], condition } as Piece, ...otherwise];
  if (isJump(otherwise) || (body.length === 0 && otherwise.length > 0)) return choose(not(condition), otherwise, body);
  if (leaves(body)) return [{ kind: "if", condition, body, otherwise: [] }, ...otherwise];
  return leaves(otherwise) ? choose(not(condition), otherwise, body) : [{ kind: "if", condition, body, otherwise }];
}

function nest(graph: Graph): Piece[] {
  const blocks = blocksOf(graph);
  const ranks = new Map(blocks.map((block, i) => [block, i]));
  const rank = (block: Block) => ranks.get(block) as number;
  const before = predecessors(blocks);
  const above = dominators(blocks, before, rank);
  const forwardInto = (block: Block) =>
    (before.get(block) as Block[]).filter((from) => rank(from) < rank(block)).length;
  const isMerge = (block: Block) => block === graph.exit || forwardInto(block) > 1;
  const merges = new Map(blocks.map((block): [Block, Block[]] => [block, []]));
  for (const block of blocks)
    if (block !== graph.exit && isMerge(block)) merges.get(above.get(block) as Block)?.push(block);
  const jumpedTo = new Set<Block>();

  /** In each of these, `after` is the block that running off the end leads to. */
  const branch = (from: Block, to: Block, after: Block): Piece[] => {
    const isBack = rank(to) <= rank(from);
    if (!isBack && !isMerge(to)) return subtree(to, after);
    if (!isBack && to === after) return [];
    if (!isBack) jumpedTo.add(to);
    return [{ kind: "jump", to }];
  };
  const own = (block: Block, after: Block): Piece[] => {
    const pieces = block.statements.map((node): Piece => ({ kind: "plain", node }));
    const [first, second] = block.next.map((next) => branch(block, next, after));
    return pieces.concat(
      block.condition
        ? choose(block.condition, first, second)
        : (first ?? { kind: "plain", node: node(op.unreachable) }),
    );
  };
  const ending = (body: Piece[], label: Block): Piece[] =>
    jumpedTo.has(label) ? [{ kind: "block", label, body }] : body;
  const subtree = (block: Block, after: Block): Piece[] => {
    const later = merges.get(block) as Block[];
    let body = own(block, later[0] ?? after);
    for (const [i, merge] of later.entries()) body = ending(body, merge).concat(subtree(merge, later[i + 1] ?? after));
    return forwardInto(block) < (before.get(block) as Block[]).length ? [{ kind: "loop", label: block, body }] : body;
  };
  return ending(subtree(graph.entry, graph.exit), graph.exit);
}

/** The function's body up to its exit, as a flat list of statements and control instructions. */
export function structure(graph: Graph): Node[] {
  const out: Node[] = [];
  const labels: (Block | undefined)[] = [];
  const flatten = (pieces: Piece[]) => {
    for (const piece of pieces) {
      if (piece.kind === "plain") out.push(piece.node);
      else if (piece.kind === "jump") {
        const depth = labels.length - 1 - labels.lastIndexOf(piece.to);
        out.push(piece.condition ? node(op.brIf, depth, piece.condition) : node(op.br, depth));
      } else {
        out.push(piece.kind === "if" ? node(op.if, 0, piece.condition) : node(op[piece.kind]));
        labels.push(piece.kind === "if" ? undefined : piece.label);
        flatten(piece.body);
        if (piece.kind === "if" && piece.otherwise.length > 0) {
          out.push(node(op.else));
          flatten(piece.otherwise);
        }
        labels.pop();
        out.push(node(op.end));
      }
    }
  };
  flatten(nest(graph));
  return out;
}
