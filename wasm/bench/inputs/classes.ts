/** Labelled rows, and the calls that learn from or classify any number of them. */
import type { Pgm } from "pgmkit";
import { Random } from "./random.js";

export const [FEATURES, CLASSES] = [10, 4];

/** Overlapping classes, with features of unlike scales. */
export function drawLabelled(count: number) {
  const random = new Random(1);
  const centres = random.rows(CLASSES, FEATURES);
  const labels = Array.from({ length: count }, () => random.below(CLASSES));
  const noise = () => random.uniform() + random.uniform() + random.uniform();
  const rows = labels.map((label) => centres[label].map((centre, j) => (1 + j) * (3 * centre + noise())));
  return { rows, labels };
}

export function inputOf(count: number, pgm: Pgm) {
  const { rows, labels } = drawLabelled(200);
  return { ...drawLabelled(count), model: pgm.fitNaiveBayes(rows, { labels }).model };
}

export const calls: Record<string, (pgm: Pgm, input: ReturnType<typeof inputOf>) => unknown> = {
  fitNaiveBayes: (pgm, { rows, labels }) => pgm.fitNaiveBayes(rows, { labels }),
  fitLogLinear: (pgm, { rows, labels }) => pgm.fitLogLinear(rows, { labels, iterations: 10, tolerance: 0 }),
  classify: (pgm, { model, rows }) => pgm.classify(model, rows, { flat: true }),
  evaluate: (pgm, { model, rows, labels }) => pgm.evaluate(model, rows, { labels }),
};
