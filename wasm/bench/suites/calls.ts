/** What a small job costs: starting the engine, and a call of a textbook's size. */
import { execFileSync } from "node:child_process";
import type { BayesNetModel, HiddenMarkovModel } from "pgmkit";
import { sprinkler } from "../../../www/examples/networks.js";
import { umbrella } from "../../../www/examples/sequences.js";
import { root } from "../../scripts/bundle.js";
import { measure, median } from "../report.js";
import { type Suite, timed } from "../suite.js";

const REPEATS = 2000;
const STARTING = `const start = performance.now();
  const { load } = await import("pgmkit");
  await load();
  console.log(performance.now() - start);`;

export const calls: Suite = async ({ pgm, report }) => {
  const start = () => Number(execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input: STARTING }));
  report.budget("import and load(), in a new process", median(Array.from({ length: 11 }, start)), 100, "ms");

  const [weather, lawn] = [umbrella.model as HiddenMarkovModel, sprinkler.model as BayesNetModel];
  const [days, evidence, compiled] = [[0, 0, 1], { [lawn.variables[3].name]: 1 }, pgm.compile(lawn)];
  for (const [name, call] of Object.entries({
    "forward, 2 states and 3 steps": () => pgm.forward(weather, days),
    "viterbi, likewise": () => pgm.viterbi(weather, days),
    "smooth, likewise": () => pgm.smooth(weather, days),
    "bnQuery, sprinkler": () => pgm.bnQuery(lawn, { evidence }),
    "bnQuery, sprinkler, compiled": () => pgm.bnQuery(compiled, { evidence }),
  })) {
    const [time] = await measure([
      timed(() => {
        for (let i = 0; i < REPEATS; i++) call();
      }),
    ]);
    report.budget(name, (1000 * time) / REPEATS, 50, "µs");
  }
};
