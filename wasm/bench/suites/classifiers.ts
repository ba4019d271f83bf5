import { CLASSES, drawLabelled, FEATURES } from "../inputs/classes.js";
import { linear } from "../linear.js";
import { type Bench, local, type Suite } from "../suite.js";

const ROWS = 20_000;

export const classifiers: Suite = async (bench) => {
  await race(bench);
  await linear(bench, "classes", ROWS, "rows", 13);
};

async function race({ pgm, python, report }: Bench) {
  const { rows, labels } = drawLabelled(ROWS);
  const size = `${rows.length} rows of ${FEATURES} numbers, ${CLASSES} classes`;
  await report.race({
    work: `fitNaiveBayes, ${size}`,
    ours: local(
      "pgmkit",
      () => pgm.fitNaiveBayes(rows, { labels }),
      ({ model }) => model.features[0].variances ?? [],
    ),
    peers: [await python.runner("classifiers.bayes", { rows, labels })],
    target: 1,
    tolerance: 1e-9,
  });
  await report.race({
    work: `fitLogLinear, ${size}`,
    ours: local(
      "pgmkit",
      () => pgm.fitLogLinear(rows, { labels }),
      ({ loss }) => [loss],
    ),
    peers: [await python.runner("classifiers.linear", { rows, labels, l2: 1 })],
    target: 1,
    tolerance: 1e-4,
  });
}
