import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pastLimits } from "../bench/inputs/limits.ts";

/** Runs a script in a process whose heap and whose engine may each take only so much memory, and parses what it prints. */
function underCap(megabytes, script) {
  const caps = [`--max-old-space-size=${megabytes}`, `--wasm-max-mem-pages=${megabytes * 16}`];
  const input = `import { days, pgm, sprinkler, umbrella } from "./wasm/test/support.ts";\n${script}`;
  return JSON.parse(
    execFileSync(process.execPath, [...caps, "--expose-gc", "--import=tsx", "--input-type=module"], { input }),
  );
}

test("past each limit the call is refused within 256 MiB, and the next one works", () => {
  const outcomes = underCap(
    256,
    `import { pastLimits } from "./wasm/bench/inputs/limits.ts";
    const outcomes = {};
    for (const [limit, make] of Object.entries(pastLimits)) {
      const [name, ...args] = make();
      try {
        outcomes[limit] = Object.keys(pgm[name](...args));
      } catch (error) {
        outcomes[limit] = [error.code === "TOO_LARGE" || error.message, pgm.viterbi(umbrella, days).path[2]];
      }
    }
    console.log(JSON.stringify(outcomes));`,
  );
  assert.deepEqual(outcomes, Object.fromEntries(Object.keys(pastLimits).map((limit) => [limit, [true, "Sunny"]])));
});

test("memory is flat over 100,000 calls: answers, refusals, traces and handles", () => {
  const [before, after] = underCap(
    64,
    `const kinds = [
      (i) => pgm.viterbi({ ...umbrella, states: ["a" + i, "b" + i] }, days),
      (i) => pgm.gibbs(sprinkler, { samples: 10, burnIn: 0, seed: i }),
      (i) => pgm.forward(umbrella, days, { explain: i % 50 === 2 }),
      (i) => { try { pgm.forward(umbrella, ["unknown" + i]); } catch {} },
      () => { const handle = pgm.compile(sprinkler); pgm.bnQuery(handle); handle.dispose(); },
    ];
    const memoryAfter = (count) => {
      for (let i = 0; i < count; i++) kinds[i % kinds.length](i);
      gc();
      const { heapUsed, external } = process.memoryUsage(); // external counts the engine's memory
      return heapUsed + external;
    };
    console.log(JSON.stringify([memoryAfter(20_000), memoryAfter(100_000)]));`,
  );
  assert.ok(after - before < 2 ** 20, `${before} bytes became ${after}`);
});
