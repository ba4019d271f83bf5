/** A call past each stated limit. A test checks that it is refused in little memory, and the benchmark times it. */
import type { Pgm } from "pgmkit";
import { randomHmm } from "./chains.js";
import { grid, scattered, shapedMarkovNetwork, shapedNetwork, shapes } from "./networks.js";
import { Random } from "./random.js";

const random = new Random(5);
const hmm = (states: number) => randomHmm(random, states);
const times = <Item>(count: number, make: (i: number) => Item) => Array.from({ length: count }, (_, i) => make(i));
const table = (rows: number, columns: number, cell: () => number) => ({
  columns: times(columns, (i) => `c${i}`),
  rows: times(rows, () => times(columns, cell)),
});
const bits = (rows: number, columns: number) => table(rows, columns, () => random.below(2));
const points = (count: number, size: number) => table(count, size, () => random.uniform()).rows;
const chain = (size: number) => shapedNetwork(random, size, shapes.chain);
const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
const bell = { density: "exp(-x^2)" };
const blank = { width: 64, height: 64, pixels: new Int8Array(64 * 64).fill(1) };

/** Each makes an operation's name and its arguments. */
export const pastLimits: Record<string, () => [keyof Pgm, ...unknown[]]> = {
  "a model file of 65 MiB": () => ["parseModel", new Uint8Array(65 * 2 ** 20)],
  "a CSV file of 65 MiB": () => ["parseTable", new Uint8Array(65 * 2 ** 20)],
  "a typed array of over 1 GiB": () => ["forward", hmm(2), new Uint8Array(2 ** 28 + 1)],
  "a list of 2³² − 1 items": () => ["forward", hmm(2), new Array(2 ** 32 - 1)],
  "lists that hold over 256 MiB": () => ["kMeans", new Array(40_000).fill(points(1, 1000)[0]), { k: 2 }],
  "65 levels of nesting": () => ["forward", hmm(2), nested(65)],
  "a formula of 65 levels": () => ["parseNumber", `${"(".repeat(65)}1${")".repeat(65)}`],
  "a formula of over 10,000 characters": () => ["parseNumber", `${"1+".repeat(5000)}1`],
  "a trace of over 20,000 steps": () => ["forward", hmm(8), new Int32Array(100_000), { explain: true }],
  "smoothing 10⁷ steps of 64 states": () => ["smooth", hmm(64), new Int32Array(1e7)],
  "decoding 10⁶ steps of 512 states": () => ["viterbi", hmm(512), new Int32Array(1e6)],
  "10⁹ paths": () => ["viterbi", hmm(8), new Int32Array(1000), { best: 1e9 }],
  "predicting 10⁹ steps": () => ["predict", hmm(8), [0], { steps: 1e9 }],
  "drawing 10⁹ steps": () => ["sample", hmm(2), { length: 1e9 }],
  "drawing 10⁹ rows": () => ["sample", chain(10), { count: 1e9 }],
  "10⁹ updates of Baum-Welch": () => ["baumWelch", hmm(64), [new Int32Array(100_000)], { iterations: 1e9 }],
  "a Markov grid of 40 × 40": () => ["mrfQuery", shapedMarkovNetwork(40 * 40, grid(40))],
  "a Markov grid of 300 × 300": () => ["mrfQuery", shapedMarkovNetwork(300 * 300, grid(300))],
  "a Bayesian grid of 100 × 100": () => ["bnQuery", shapedNetwork(random, 100 * 100, grid(100))],
  "a Bayesian grid of 300 × 300": () => ["bnQuery", shapedNetwork(random, 300 * 300, grid(300))],
  "a complete graph of 300": () => ["mrfQuery", shapedMarkovNetwork(300, shapes.complete)],
  "15,000 variables with 3 random parents": () => ["bnQuery", shapedNetwork(random, 15_000, scattered(random, 3))],
  "enumerating 60 variables": () => ["bnQuery", chain(60), { method: "enumeration" }],
  "the joint of 40 variables": () => ["bnQuery", chain(40), { joint: true }],
  "10⁹ Gibbs sweeps": () => ["gibbs", chain(1000), { samples: 1e9 }],
  "exact structure search on 40 columns": () => ["learnStructure", bits(100, 40), { method: "exact" }],
  "10⁹ restarts of k-means": () => ["kMeans", points(1000, 2), { k: 5, restarts: 1e9 }],
  "full covariances in 10,000 dimensions": () => ["fitMixture", points(20, 10_000), { components: 4 }],
  "10⁹ topics": () => ["fitLda", [["a", "b"], ["c"]], { topics: 1e9 }],
  "10⁹ sweeps of an image": () => ["denoise", blank, { method: "gibbs", samples: 1e9 }],
  "2 × 10⁹ Metropolis steps": () => ["metropolisHastings", bell, { samples: 2e9 }],
};
