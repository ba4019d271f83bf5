import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, drawExercise, markExercise } from "../../exercises/index.js";
import { pgm, testKind } from "./laws.js";
import { assertInTenths } from "./tenths.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Checks every asked cell whose kind has a formula here, and that each formula met one. */
function assertCells(exercise, formulas, counts) {
  const cells = cellsOf(exercise);
  assert.equal(cells.length, counts[exercise.level - 1]);
  const checked = cells.filter(({ step }) => step.kind in formulas);
  assert.ok(checked.includes(cells.at(-1)));
  for (const { id, step } of checked) {
    const expected = formulas[step.kind](...step.indexes);
    if (typeof expected === "string") assert.equal(step.value, expected, id);
    else assert.ok(Math.abs(step.value - expected) < 1e-9, `${id} is ${step.value}, not ${expected}`);
  }
}

function weightOf({ states, symbols, initial, transition, emission }, observations, path) {
  const shows = (i, item) => {
    if (item === null) return 1;
    if (symbols) return emission[i][symbols.indexOf(item)];
    const variance = emission.covariances[i];
    return Math.exp(-((item - emission.means[i]) ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
  };
  const at = path.map((state) => states.indexOf(state));
  return at.reduce((p, i, t) => p * (t ? transition[at[t - 1]][i] : initial[i]) * shows(i, observations[t]), 1);
}

/** Every path with its weight, and expectations given the observations. */
function enumerate(model, observations) {
  const paths = observations.reduce((heads) => heads.flatMap((head) => model.states.map((q) => [...head, q])), [[]]);
  const weight = (path) => weightOf(model, observations, path);
  const total = sum(paths.map(weight));
  return { paths, weight, total, mean: (f) => sum(paths.map((path) => weight(path) * f(path))) / total };
}

const best = (items, score) => items.toSorted((a, b) => score(b) - score(a))[0];
const movesIn = (path, from, to) => path.slice(1).filter((q, t) => path[t] === from && (!to || q === to)).length;
const visitsIn = (path, seen, state, symbol) =>
  path.filter((q, t) => q === state && (!symbol || seen[t] === symbol)).length;

/** The reader works from what is shown, so the six digits of a given cell must be all that it has. */
function assertGivensExact({ parts }) {
  const given = parts.flatMap(({ groups }) => groups.flatMap(({ slots, given }) => (given ? slots.flat() : [])));
  for (const { step } of given) assert.ok(Math.abs(step.value - step.value.toPrecision(6)) < 1e-13, step.id);
}

testKind("forward", assertInTenths);
testKind("backward", assertInTenths);
testKind("viterbi", assertInTenths);

testKind("filter", (exercise) => {
  const { model } = exercise;
  const { observations } = exercise.input;
  const belief = (seen, state) => enumerate(model, seen).mean((path) => path.at(-1) === state);
  const formulas = {
    filtered: (t, state) => belief(observations.slice(0, t), state),
    predicted: (t, state) => belief([...observations.slice(0, t - 1), null], state),
    symbolForecast: (_, next) => enumerate(model, [...observations, next]).total / enumerate(model, observations).total,
  };
  assertCells(exercise, formulas, [8, 15, 24]);
});

testKind("smooth", (exercise) => {
  const { model, input } = exercise;
  const { total, mean } = enumerate(model, input.observations);
  const gamma = (t, state) => mean((path) => path[t - 1] === state);
  const path = (t) => best(model.states, (state) => gamma(t, state));
  assertCells(exercise, { likelihood: () => total, gamma, path }, [7, 17, 17]);
  assertInTenths(exercise);
  assertGivensExact(exercise);
});

testKind("path-probability", (exercise) => {
  const { model, input } = exercise;
  const pathSoFar = (t) => weightOf(model, input.observations, input.path.slice(0, t));
  assertCells(exercise, { pathSoFar }, [3, 4, 6]);
});

testKind("log-viterbi", (exercise) => {
  const { model, input, level } = exercise;
  const { paths, weight } = enumerate(model, input.observations);
  const winner = best(paths, weight);
  assertCells(exercise, { probability: () => Math.log(weight(winner)), path: (t) => winner[t - 1] }, [9, 19, 19]);
  assert.equal(paths.filter((path) => weight(path) > 0.952 * weight(winner)).length, 1);
  assert.equal(model.transition.flat().includes(0), level === 3);
});

testKind("hmm-counts", (exercise) => {
  const { labels, sequences, states, symbols, pseudocount: k } = exercise.input;
  const moves = (i, j) => sum(labels.map((path) => movesIn(path, i, j)));
  const visits = (i, o) => sum(labels.map((path, n) => visitsIn(path, sequences[n], i, o)));
  const formulas = {
    newInitial: (i) => (labels.filter(([first]) => first === i).length + k) / (labels.length + k * states.length),
    pairCount: moves,
    newTransition: (i, j) => (moves(i, j) + k) / (moves(i) + k * states.length),
    symbolCount: visits,
    newEmission: (i, o) => (visits(i, o) + k) / (visits(i) + k * symbols.length),
  };
  assertCells(exercise, formulas, [8, 16, 22]);
  assert.equal(
    cellsOf(exercise).some(({ step }) => step.value === 0),
    k > 0,
  );
});

testKind("baum-welch", (exercise) => {
  const { observations } = exercise.input;
  const { mean } = enumerate(exercise.model, observations);
  const moves = (i, j) => mean((path) => movesIn(path, i, j));
  const visits = (i, o) => mean((path) => visitsIn(path, observations, i, o));
  const formulas = {
    xi: (t, i, j) => mean((path) => path[t - 1] === i && path[t] === j),
    newInitial: (i) => mean(([first]) => first === i),
    newTransition: (i, j) => moves(i, j) / moves(i),
    newEmission: (i, o) => visits(i, o) / visits(i),
  };
  assertCells(exercise, formulas, [8, 11, 24]);
  assertGivensExact(exercise);
  assert.deepEqual(exercise.warnings, []);
});

testKind("kalman", (exercise) => {
  const { initialMean, initialCovariance, transition: a, transitionNoise: q, emissionNoise: r } = exercise.model;
  const readings = exercise.input.observations;
  // Precisions add, and the mean is weighted by them. This takes no gain.
  const fuse = ([m, p], [y, v]) => [(m / p + y / v) / (1 / p + 1 / v), 1 / (1 / p + 1 / v)];
  const belief = (t) => {
    const [m, p] = t > 1 ? belief(t - 1) : [];
    const prior = t > 1 ? [a * m, a * a * p + q] : [initialMean, initialCovariance];
    return readings[t - 1] === null ? prior : fuse(prior, [readings[t - 1], r]);
  };
  // The last reading is a reading of the state before it too: y₃ / a = x₂ + noise.
  const smoothed = () => fuse(belief(2), [readings[2] / a, (q + r) / (a * a)]);
  const formulas = {
    filteredMean: (t) => belief(t)[0],
    filteredCovariance: (t) => belief(t)[1],
    smoothedMean: () => smoothed()[0],
    smoothedCovariance: () => smoothed()[1],
  };
  assertCells(exercise, formulas, [5, 12, 17]);
});

test("the usual slips are named, though the traces are cut and reordered", async () => {
  const diagnosis = async (kind, level, slip) => {
    const exercise = await drawExercise(pgm, { kind, level, seed: 1, language: "zh" });
    const value = (id) => exercise.trace.steps.find((step) => step.id === id).value;
    const [id, answer] = slip(exercise, value);
    return (await markExercise(pgm, exercise, { [id]: answer.toPrecision(4) })).verdicts[id].diagnosis;
  };
  const unnormalised = ({ model: { states } }, value) => [
    `filtered[1][${states[0]}]`,
    value(`weighted[1][${states[0]}]`),
  ];
  assert.equal(await diagnosis("filter", 1, unnormalised), "not-normalised");
  const lastCounted = (
    {
      input: {
        labels,
        rows: [i],
      },
    },
    value,
  ) => [`newTransition[${i}][${i}]`, movesIn(labels[0], i, i) / value(`occupancy[${i}]`)];
  assert.equal(await diagnosis("hmm-counts", 1, lastCounted), "last-state-counted");
  const noNoise = ({ model }, value) => [
    "predictedCovariance[2]",
    model.transition ** 2 * value("filteredCovariance[1]"),
  ];
  assert.equal(await diagnosis("kalman", 2, noNoise), "transition-noise-omitted");
});
