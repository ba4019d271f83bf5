import { characters, drawCorpus, words } from "../inputs/corpora.js";
import { Random } from "../inputs/random.js";
import { FEW_RULES } from "../inputs/tagged.js";
import { linear } from "../linear.js";
import { type Bench, local, type Suite } from "../suite.js";

const tasks = [
  { name: "words", language: words(2), template: "words", count: 400 },
  { name: "characters", language: characters, template: "characters", count: 400 },
  { name: "4 rules", language: words(3), template: FEW_RULES, count: 1500 },
  { name: "4 rules, short sentences", language: words(4), template: FEW_RULES, count: 4000, spread: 3 },
  { name: "words", language: words(9), template: "words", count: 200 },
  { name: "4 rules", language: words(16), template: FEW_RULES, count: 400 },
  { name: "4 rules", language: words(64), template: FEW_RULES, count: 50 },
];

/** Under L1, CRFsuite would go on for thousands of iterations. */
const penalties = [
  { l1: 0, l2: 1, iterations: 1000 },
  { l1: 0.5, l2: 0.01, iterations: 60 },
];

export const crfs: Suite = async (bench) => {
  for (const { name, language, template, count, spread = 31 } of tasks) {
    const random = new Random(1);
    const { sequences, labels } = drawCorpus(random, language, count, () => 5 + random.below(spread));
    const features = sequences.map((tokens) => bench.pgm.extractFeatures(tokens, { template }).features);
    await race(bench, `${name}, N = ${language.states}, ${labels.flat().length} tokens`, features, labels);
  }
  await linear(bench, "tagged", 50_000, "tokens", 13);
};

/** Ours makes as many iterations as it needs to come down to the loss at which CRFsuite stops. */
async function race({ pgm, python, report }: Bench, size: string, sequences: string[][][], labels: string[][]) {
  for (const { l1, l2, iterations: most } of penalties) {
    const peer = await python.runner("crfs.fit", { sequences, labels, l1, l2, iterations: most });
    await peer.time();
    const [goal] = await peer.answer();
    const fit = (iterations: number, tolerance: number) =>
      pgm.fitCrf(sequences, { labels, l1, l2, iterations, tolerance });
    const needed = fit(2 * most, 1e-10).history.findIndex((loss) => loss <= goal + 1e-6); // it prints six decimals
    if (needed < 0) throw new Error(`fitCrf, ${size}: never reached CRFsuite's loss of ${goal}`);
    const ours = local(
      "pgmkit",
      () => fit(needed, 0),
      ({ loss }) => [loss],
    );
    const work = `fitCrf, ${l1 ? "L1" : "L2"}, ${size}`;
    await report.race({ work, ours, peers: [peer], target: 1, tolerance: l1 ? 1e-2 : 1e-5 });
  }
}
