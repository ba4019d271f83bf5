import { type DiscreteHmm, drawSequence, randomHmm } from "../inputs/chains.js";
import { givenFiles } from "../inputs/files.js";
import { Random } from "../inputs/random.js";
import { type Bench, local, type Suite } from "../suite.js";

/** States, and steps. */
const SIZES = [
  [2, 1_000_000],
  [3, 500_000],
  [4, 500_000],
  [7, 200_000],
  [16, 100_000],
  [33, 40_000],
  [64, 20_000],
];

export const chains: Suite = async (bench) => {
  const random = new Random(1);
  for (const [states, steps] of SIZES) {
    const model = randomHmm(random, states);
    await race(bench, `N = ${states}, T = ${steps}`, model, drawSequence(random, model, steps));
  }
  for (const { name, bytes } of givenFiles("DATA", /\.json$/)) {
    const model = bench.pgm.parseModel(bytes).model as DiscreteHmm;
    if (model.type === "hmm") await race(bench, `${name}, T = 2000`, model, drawSequence(random, model, 2000));
  }
};

/** Paths that tie may differ, so it is their probabilities that are compared. */
function logJoint({ initial, transition, emission }: DiscreteHmm, path: Int32Array, observations: Int32Array): number {
  const factor = (t: number) =>
    (t === 0 ? initial : transition[path[t - 1]])[path[t]] * emission[path[t]][observations[t]];
  return path.reduce((sum, _, t) => sum + Math.log(factor(t)), 0);
}

async function race({ host, python, report }: Bench, size: string, model: DiscreteHmm, observations: Int32Array) {
  const input = { model, observations };
  const ours = {
    forward: await host.runner(
      input,
      (pgm, { model, observations }) =>
        () =>
          pgm.forward(model, observations),
      (result) => [result.logLikelihood],
    ),
    viterbi: await host.runner(
      input,
      (pgm, { model, observations }) =>
        () =>
          pgm.viterbi(model, observations, { flat: true }),
      (result) => [result.logProbability, logJoint(model, result.path, observations)],
    ),
    smooth: await host.runner(
      input,
      (pgm, { model, observations }) =>
        () =>
          pgm.smooth(model, observations, { flat: true }),
      (result) => [result.logLikelihood, ...result.probabilities.filter((_, i) => i % 997 === 0)],
    ),
  };
  for (const [call, runner] of Object.entries(ours)) {
    const peers = [await python.runner(`chains.${call}`, { model, observations: [...observations] })];
    await report.race({
      work: `${call}, ${size}${host.note}`,
      ours: runner,
      peers,
      target: call === "forward" ? 2 : 1.5,
    });
  }
}

/** Lists of names in, and plain lists out. The peer starts from a list of names too, and ends with lists. */
export const names: Suite = async ({ pgm, python, report }) => {
  const random = new Random(1);
  for (const [count, steps] of SIZES.filter(([states]) => [2, 4, 16, 64].includes(states))) {
    const numbered = randomHmm(random, count);
    const [states, symbols] = [
      numbered.initial.map((_, i) => `state ${i}`),
      numbered.emission[0].map((_, i) => `symbol ${i}`),
    ];
    const model = { ...numbered, states, symbols };
    const observations = Array.from(drawSequence(random, model, steps), (index) => symbols[index]);
    const ours = {
      forward: local(
        "pgmkit",
        () => pgm.forward(model, observations),
        (result) => [result.logLikelihood],
      ),
      viterbi: local(
        "pgmkit",
        () => pgm.viterbi(model, observations),
        (result) => [result.logProbability, result.path.length],
      ),
      smooth: local(
        "pgmkit",
        () => pgm.smooth(model, observations),
        (result) => [result.logLikelihood, ...result.probabilities[997]],
      ),
    };
    for (const [call, runner] of Object.entries(ours)) {
      const peers = [await python.runner("chains.named", { call, model, observations })];
      await report.race({ work: `${call} on names, N = ${count}, T = ${steps}`, ours: runner, peers, target: 1 });
    }
  }
};
