import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Pgm } from "pgmkit";
import { figure, measure } from "./report.js";
import { type Bench, timed } from "./suite.js";

/** What a file of inputs/ exports to be measured at two sizes. */
export interface Scalable {
  inputOf(size: number, pgm: Pgm): unknown;
  calls: Record<string, (pgm: Pgm, input: unknown) => unknown>;
}

function growth(inputs: string, name: string, size: number): number {
  const script = fileURLToPath(new URL("growth.ts", import.meta.url));
  return Number(execFileSync(process.execPath, ["--import", "tsx", script, inputs, name, String(size)]));
}

/** Each call of a file of inputs/, at ten times the size, takes at most `limit` times the time and the memory. */
export async function linear({ pgm, report }: Bench, inputs: string, size: number, what: string, limit = 15) {
  const { calls, inputOf }: Scalable = await import(`./inputs/${inputs}.js`);
  const sizes = [size, 10 * size];
  const given = sizes.map((each) => inputOf(each, pgm));
  const [small, large] = sizes.map((each) => each.toLocaleString("en"));
  for (const [name, call] of Object.entries(calls)) {
    const times = await measure(given.map((input) => timed(() => call(pgm, input))));
    const megabytes = sizes.map((each) => growth(inputs, name, each) / 1e6);
    for (const [unit, [short, long]] of Object.entries({ ms: times, MB: megabytes })) {
      report.budget(
        `${name}: ${large} ${what} (${figure(long)} ${unit}) against ${small} (${figure(short)})`,
        long / short,
        limit,
        "times",
      );
    }
  }
}
