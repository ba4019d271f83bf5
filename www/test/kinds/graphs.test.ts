import assert from "node:assert/strict";
import { cellsOf } from "../../exercises/index.js";
import { testKind } from "./laws.js";

const namesOf = (model) => model.variables.map(({ name }) => name);
const arcsOf = (model) => model.variables.flatMap(({ name, parents = [] }) => parents.map((parent) => [parent, name]));
const pairsOf = (items) => items.flatMap((a, i) => items.slice(i + 1).map((b) => [a, b]));
const subsetsOf = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
const edge = (ends) => ends.toSorted().join("–");
const answer = (exercise, id) => {
  const { value } = cellsOf(exercise).find((cell) => cell.id === id).step;
  return Array.isArray(value) ? value.toSorted() : value;
};

/** The edges of the undirected or moral graph of some of the variables. */
function edgesOf(model, kept = namesOf(model)) {
  const scopes =
    model.factors?.map(({ scope }) => scope) ??
    model.variables.filter(({ name }) => kept.includes(name)).map(({ name, parents }) => [name, ...parents]);
  return new Set(scopes.flatMap(pairsOf).map(edge));
}

function reached(names, edges, start, given) {
  const found = new Set([start]);
  for (const at of found)
    for (const next of names) if (edges.has(edge([at, next])) && !given.includes(next)) found.add(next);
  return [...found].slice(1).sort();
}

/** Lauritzen's criterion, which looks at no path: separation in the moral graph of the ancestors. */
function separated(model, x, y, given) {
  const ancestors = new Set([x, y, ...given]);
  for (const at of ancestors) for (const [from, to] of arcsOf(model)) if (to === at) ancestors.add(from);
  return !reached(namesOf(model), edgesOf(model, [...ancestors]), x, given).includes(y);
}

/** The drawing has the model's own lines, and each set can be picked on a board. */
function assertDrawn(exercise) {
  const { nodes, arcs, edges = [] } = exercise.givens[0];
  const named = (pairs) => pairs.map((ends) => ends.map((end) => nodes[end].name));
  const own = exercise.model.factors?.map(({ scope }) => scope) ?? arcsOf(exercise.model);
  assert.deepEqual(
    named([...arcs, ...edges])
      .map(edge)
      .sort(),
    own.map(edge).sort(),
  );
  for (const arc of named(arcs)) assert.ok(own.map(String).includes(String(arc)));
  for (const { board, choices, step } of cellsOf(exercise).filter((cell) => cell.answer === "names")) {
    const link = { nodes: "", edges: "–", arcs: "→" }[board.picks];
    const places = board.places.map((ends) => ends.map((end) => board.graph.nodes[end].name).join(link));
    assert.deepEqual(
      places,
      choices.map(([name]) => name),
    );
    for (const member of step.value) assert.ok(places.includes(member));
  }
}

const testGraphKind = (kind, assertOwn) =>
  testKind(kind, (exercise) => [assertDrawn, assertOwn].map((check) => check(exercise)), { variety: 0.85 });

testGraphKind("d-separation", (exercise) => {
  const { model, input, level } = exercise;
  const { x, y, given } = input;
  assert.equal(answer(exercise, "separated"), separated(model, x, y, given) ? "yes" : "no");
  assert.equal(exercise.parts.filter(({ graph }) => graph?.path).length, level);
  if (level < 3) return;
  const connected = namesOf(model).filter((name) => ![x, ...given].includes(name) && !separated(model, x, name, given));
  assert.deepEqual(answer(exercise, "connected"), connected);
});

testGraphKind("markov-blanket", (exercise) => {
  const { model, input, level } = exercise;
  const others = namesOf(model).filter((name) => name !== input.query);
  const needed = others.filter(
    (name) =>
      !separated(
        model,
        input.query,
        name,
        others.filter((other) => other !== name),
      ),
  );
  const [blanket, ...parts] = ["markovBlanket", "parents", "children", "coParents"].map((kind) =>
    answer(exercise, `${kind}[${input.query}]`),
  );
  assert.deepEqual(blanket, needed);
  assert.ok(blanket.length < others.length);
  assert.equal(parts.flat().length > blanket.length, level === 3);
});

testGraphKind("equivalence-class", (exercise) => {
  const arcs = arcsOf(exercise.model);
  const skeleton = new Set(arcs.map(edge));
  const vStructures = (graph) =>
    pairsOf(graph).flatMap(([[a, m], [b, n]]) => (m === n && !skeleton.has(edge([a, b])) ? edge([a, b]) + m : []));
  const isAcyclic = (graph) => {
    const rest = graph.filter(([from]) => graph.some(([, to]) => to === from));
    return graph.length === 0 || (rest.length < graph.length && isAcyclic(rest));
  };
  const wanted = String(vStructures(arcs));
  const reversals = subsetsOf(arcs).filter((turned) => {
    const graph = arcs.map((arc) => (turned.includes(arc) ? arc.toReversed() : arc));
    return String(vStructures(graph)) === wanted && isAcyclic(graph);
  });
  const free = new Set(reversals.flat());
  const fixed = arcs.filter((arc) => !free.has(arc)).map((arc) => arc.join("→"));
  assert.deepEqual(answer(exercise, "arcs"), fixed.sort());
  assert.deepEqual(answer(exercise, "reversible"), [...free].map(edge).sort());
  if (exercise.level === 3) assert.ok(exercise.givens[0].arcs.length + 2 <= fixed.length);
});

testGraphKind("cliques", (exercise) => {
  const edges = edgesOf(exercise.model);
  const complete = subsetsOf(namesOf(exercise.model)).filter((set) =>
    pairsOf(set).every((pair) => edges.has(edge(pair))),
  );
  const holds = (set, names) => names.every((name) => set.includes(name));
  const maximal = complete.filter((set) => !complete.some((other) => other !== set && holds(other, set)));
  assert.equal(answer(exercise, "cliqueCount"), maximal.length);
  for (const { heading, slots } of exercise.parts.at(-2).groups) {
    assert.deepEqual(
      maximal.filter((set) => holds(set, heading.match(/\b[A-Z]\b/g))),
      [slots[0][0].step.value],
    );
  }
  if (exercise.level === 2) assert.ok(maximal.some(({ length }) => length === 4));
});

testGraphKind("moral-graph", (exercise) => {
  const { model, input, level } = exercise;
  const [names, edges] = [namesOf(model), edgesOf(model)];
  const added = exercise.parts[0].groups[0].slots.flatMap(([cell]) => cell.step.value);
  assert.deepEqual(new Set([...arcsOf(model).map(edge), ...added]), edges);
  const neighbours = names.filter((name) => edges.has(edge([name, input.x])));
  const last = [
    [...edges].sort(),
    neighbours,
    reached(names, edges, input.x, input.given ?? []).includes(input.y) ? "no" : "yes",
  ];
  assert.deepEqual(answer(exercise, cellsOf(exercise).at(-1).id), last[level - 1]);
});

testGraphKind("fill-in", (exercise) => {
  const { order } = exercise.input;
  const edges = edgesOf(exercise.model);
  const degrees = order.map((name, i) => {
    const neighbours = order.slice(i + 1).filter((other) => edges.has(edge([name, other])));
    const added = pairsOf(neighbours)
      .map(edge)
      .filter((pair) => !edges.has(pair));
    assert.deepEqual(i < order.length - 3 ? answer(exercise, `fillIn[${name}]`) : [], added.sort());
    for (const pair of added) edges.add(pair);
    return neighbours.length;
  });
  assert.equal(answer(exercise, "width"), Math.max(...degrees));
});
