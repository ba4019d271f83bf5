/** The main answers by brute force, from arguments as a caller wrote them. */

const sum = (numbers) => numbers.reduce((total, x) => total + x, 0);
const product = (numbers) => numbers.reduce((total, x) => total * x, 1);
const everyOutcome = (sizes) =>
  sizes.reduce((all, size) => all.flatMap((some) => Array.from({ length: size }, (_, i) => [...some, i])), [[]]);

/** A value is a name or an index. Without names, the indexes are the names too. */
const indexOf = (value, names) => {
  const named = names ? [...names].indexOf(String(value)) : -1;
  return named >= 0 ? named : Number(value);
};

function weighPaths({ initial, transition, emission, symbols }, observations) {
  const seen = [...observations];
  const shows = (state, symbol) => (symbol === null ? 1 : emission[state][indexOf(symbol, symbols)]);
  const reaches = (path, t) => (t > 0 ? transition[path[t - 1]][path[t]] : (initial?.[path[0]] ?? 1 / emission.length));
  return everyOutcome(seen.map(() => emission.length)).map((path) => ({
    path,
    weight: product(path.map((state, t) => reaches(path, t) * shows(state, seen[t]))),
  }));
}

function weighOutcomes({ variables }, evidence) {
  const tables = variables.map(({ table }) => (typeof table[0] === "number" ? [table] : table));
  const sizes = tables.map(([row]) => row.length);
  const place = (name) => variables.findIndex((variable) => variable.name === name);
  return everyOutcome(sizes).map((path) => {
    const rowOf = (parents) => [...(parents ?? [])].map(place).reduce((row, v) => row * sizes[v] + path[v], 0);
    const likelihoods = Object.entries(evidence ?? {}).map(([name, value]) => {
      const [state, { states }] = [path[place(name)], variables[place(name)]];
      return value === null ? 1 : typeof value === "object" ? value[state] : Number(indexOf(value, states) === state);
    });
    return {
      path,
      weight: product([...variables.map((each, v) => tables[v][rowOf(each.parents)][path[v]]), ...likelihoods]),
    };
  });
}

const total = (outcomes) => sum(outcomes.map(({ weight }) => weight));
const share = (outcomes, at, state) => total(outcomes.filter(({ path }) => path[at] === state)) / total(outcomes);

/** By operation: pairs of a number in its result and what that must be. */
export const recomputed = {
  forward: (result, model, observations) => [[result.likelihood, total(weighPaths(model, observations))]],
  viterbi: (result, model, observations) => [
    [Math.exp(result.logProbability), Math.max(...weighPaths(model, observations).map(({ weight }) => weight))],
  ],
  smooth(result, model, observations) {
    const paths = weighPaths(model, observations);
    const beliefs = [...result.probabilities].flat();
    const states = model.emission.length;
    return beliefs.map((belief, i) => [belief, share(paths, Math.floor(i / states), i % states)]);
  },
  bnQuery(result, model, options) {
    const outcomes = weighOutcomes(model, options?.evidence);
    return model.variables.flatMap(({ name, states }, v) =>
      Object.entries(result.marginals[name] ?? {}).map(([state, p]) => [p, share(outcomes, v, indexOf(state, states))]),
    );
  },
};
