/** Times pgmkit beside its peers, compares their answers, and prints the ratios. See docs/performance.md. */
import { cpus } from "node:os";
import { sliders } from "../../www/bench/sliders.js";
import { Python } from "./peers/python.js";
import { Report } from "./report.js";
import type { Suite } from "./suite.js";
import { chains } from "./suites/chains.js";
import { classifiers } from "./suites/classifiers.js";
import { crfs } from "./suites/crfs.js";
import { draws } from "./suites/draws.js";
import { files } from "./suites/files.js";
import { images } from "./suites/images.js";
import { lengths } from "./suites/lengths.js";
import { mixtures } from "./suites/mixtures.js";
import { queries, refusals, sampling, scaling } from "./suites/networks.js";
import { parameters } from "./suites/parameters.js";
import { size } from "./suites/size.js";
import { structures } from "./suites/structures.js";
import { topics } from "./suites/topics.js";
import { training } from "./suites/training.js";

const suites: Record<string, Suite> = {
  ...{ chains, training, crfs, lengths },
  ...{ queries, scaling, refusals, sampling, draws, images, files, size },
  ...{ parameters, structures, classifiers, mixtures, topics, sliders },
};

const only = process.env.ONLY ? process.env.ONLY.split(",") : Object.keys(suites);
const unknown = only.find((name) => !(name in suites));
if (unknown) throw new Error(`ONLY=${unknown}: the suites are ${Object.keys(suites).join(", ")}`);

// The built package, as a user gets it.
const { load }: typeof import("pgmkit") = await import(new URL("../../dist/pgmkit.node.js", import.meta.url).href);
const bench = { pgm: await load(), python: new Python(), report: new Report() };

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
try {
  for (const name of only) await suites[name](bench);
} finally {
  bench.python.close();
}
process.exitCode = bench.report.close() ? 0 : 1;
