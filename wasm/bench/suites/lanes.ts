/** How near the chain kernels come to the most that two float64 lanes can do on this machine. */
import { drawSequence, randomHmm } from "../inputs/chains.js";
import { Random } from "../inputs/random.js";
import { figure, measure } from "../report.js";
import { type Suite, timed } from "../suite.js";

const [ADD, MULTIPLY, MAXIMUM] = [0xf0, 0xf2, 0xf7];
/** Enough to hide each instruction's latency, and few enough to stay in registers. */
const CHAINS = 12;
const ROUNDS = 4e6;

/** A loop of nothing but two f64x2 instructions, in equal numbers, on registers that do not wait for each other. */
function bareLoop(instructions: [number, number]): () => void {
  const sized = (bytes: number[]) => [(bytes.length & 127) | 128, bytes.length >> 7, ...bytes];
  const [get, set, load, store] = [0x20, 0x21, [0xfd, 0, 0], [0xfd, 0x0b, 0]];
  const each = (count: number, code: (local: number) => number[]) =>
    Array.from({ length: count }, (_, i) => code(i + 1)).flat();
  const body = [
    ...[1, CHAINS + 1, 0x7b],
    ...each(CHAINS + 1, (local) => [0x41, 0, ...load, 8 * local, set, local]),
    ...[0x03, 0x40], // loop
    ...each(CHAINS, (local) => [get, local, get, CHAINS + 1, 0xfd, instructions[local % 2], 1, set, local]),
    ...[get, 0, 0x41, 1, 0x6b, 0x22, 0, 0x0d, 0, 0x0b], // while (--rounds)
    ...each(CHAINS, (local) => [0x41, 0, get, local, ...store, 8 * local]),
    0x0b,
  ];
  // One type, (i32) → (); one function; one page of memory; the export "f"; the code.
  const sections = { 1: [1, 0x60, 1, 0x7f, 0], 3: [1, 0], 5: [1, 0, 1], 7: [1, 1, 102, 0, 0], 10: [1, ...sized(body)] };
  const bytes = [
    0,
    97,
    115,
    109,
    1,
    0,
    0,
    0,
    ...Object.entries(sections).flatMap(([id, section]) => [Number(id), ...sized(section)]),
  ];
  const { f } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports;
  return () => (f as (rounds: number) => void)(ROUNDS);
}

export const lanes: Suite = async ({ pgm, report }) => {
  const random = new Random(1);
  for (const states of [4, 16, 64]) {
    const steps = 1_280_000 / states;
    const model = randomHmm(random, states);
    const observations = drawSequence(random, model, steps);
    // A term is one entry of the matrix at one step. Smoothing passes over it three times: forward, backward and counts.
    for (const [call, passes, instructions] of [
      ["forward", 1, [MULTIPLY, ADD]],
      ["viterbi", 1, [ADD, MAXIMUM]],
      ["smooth", 3, [MULTIPLY, ADD]],
    ] as const) {
      const work = () => Reflect.apply(pgm[call], pgm, [model, observations, call === "forward" ? {} : { flat: true }]);
      const [ours, bare] = await measure([timed(work), timed(bareLoop([...instructions]))]);
      const [rate, limit] = [(passes * steps * states ** 2) / ours / 1e6, (ROUNDS * CHAINS) / bare / 1e6];
      report.row({
        Kernel: `${call}, N = ${states}`,
        "Terms a nanosecond": figure(rate),
        "The lanes' limit": figure(limit),
        Share: `${Math.round((100 * rate) / limit)}%`,
      });
    }
  }
};
