/** Times pgmkit beside its peers, compares their answers, and prints the ratios. See docs/performance.md. */
import { cpus } from "node:os";
import { load } from "pgmkit";
import { sliders } from "../../www/bench/sliders.js";
import { Python } from "./peers/python.js";
import { Report } from "./report.js";
import { inNode, type Suite } from "./suite.js";
import { calls } from "./suites/calls.js";
import { chains, names } from "./suites/chains.js";
import { chromium } from "./suites/chromium.js";
import { classifiers } from "./suites/classifiers.js";
import { crfs } from "./suites/crfs.js";
import { draws } from "./suites/draws.js";
import { files } from "./suites/files.js";
import { images } from "./suites/images.js";
import { lanes } from "./suites/lanes.js";
import { lengths } from "./suites/lengths.js";
import { mixtures } from "./suites/mixtures.js";
import { bayesjs, queries, sampling, scaling, uncompiled } from "./suites/networks.js";
import { parameters } from "./suites/parameters.js";
import { refusals } from "./suites/refusals.js";
import { size } from "./suites/size.js";
import { structures } from "./suites/structures.js";
import { topics } from "./suites/topics.js";
import { training } from "./suites/training.js";

const suites: Record<string, Suite> = {
  ...{ size, calls, chains, names, lanes, training, crfs, lengths },
  ...{ queries, uncompiled, bayesjs, scaling, refusals, sampling, draws, images, files },
  ...{ parameters, structures, classifiers, mixtures, topics, chromium, sliders },
};

const only = process.env.ONLY ? process.env.ONLY.split(",") : Object.keys(suites);
const unknown = only.find((name) => !(name in suites));
if (unknown) throw new Error(`ONLY=${unknown}: the suites are ${Object.keys(suites).join(", ")}`);

const pgm = await load();
const bench = { pgm, host: inNode(pgm), python: new Python(), report: new Report() };

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
try {
  for (const name of only) await suites[name](bench);
} finally {
  bench.python.close();
}
process.exitCode = bench.report.close() ? 0 : 1;
