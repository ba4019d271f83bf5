/** Prints the bytes by which one call grows a fresh process. Arguments: a file of inputs/, the call, and the size. */

import { freshEngine } from "./fresh.js";
import type { Scalable } from "./linear.js";

const [inputs, name, size] = process.argv.slice(2);
const { calls, inputOf }: Scalable = await import(`./inputs/${inputs}.js`);
// The input is made in an engine of its own, so that the call finds no memory to reuse.
const [pgm, maker] = [await freshEngine(), await freshEngine()];
const input = inputOf(Number(size), maker);
calls[name](pgm, inputOf(100, maker));
const before = process.memoryUsage.rss();
calls[name](pgm, input);
// The engine's memory never shrinks, so what is left after the call is its peak.
console.log(process.memoryUsage.rss() - before);
