import { drawEvidence, type Network, networks, shapedNetwork, shapes } from "../inputs/networks.js";
import { Random } from "../inputs/random.js";
import { bayesJsName, inBayesJs } from "../peers/bayesjs.js";
import { gibbsInJavaScript } from "../peers/gibbs.js";
import { figure, measure } from "../report.js";
import { local, type Suite, timed } from "../suite.js";

type Marginals = Record<string, Record<string, number>>;

const flatten = (marginals: Marginals) => Object.values(marginals).flatMap((row) => Object.values(row));
const inOrder = ({ variables }: Network, marginals: Marginals, observed = {}) =>
  variables.flatMap(({ name, states }) =>
    name in marginals && !(name in observed) ? states.map((state) => marginals[name][state]) : [],
  );

/** Every marginal, with new evidence each time. */
function querying(afresh: boolean): Suite {
  return async ({ pgm, host, python, report }) => {
    for (const { name, model } of networks(pgm, ["alarm", "hepar2", "andes", "pigs"])) {
      const cases = drawEvidence(new Random(2), model, model.variables.length < 100 ? 50 : 5);
      const ours = await host.runner(
        { model, cases, afresh },
        (pgm, { model, cases, afresh }) => {
          const network = afresh ? model : pgm.compile(model);
          return () => cases.map((evidence) => pgm.bnQuery(network, { evidence }).marginals);
        },
        (results) => inOrder(model, results[results.length - 1]),
      );
      const peers = [];
      for (const engine of ["LazyPropagation", "ShaferShenoyInference"]) {
        peers.push(await python.runner("networks.query", { model, cases, engine, afresh }));
      }
      const work = `bnQuery${afresh ? ", not compiled" : ""}, ${name}${host.note}`;
      await report.race({ work, ours, peers, target: afresh ? 1 : 10, calls: cases.length });
    }
  };
}

export const queries = querying(false);
/** We read, check and plan the model in each call. The peer keeps its network, and starts a new engine. */
export const uncompiled = querying(true);

/** bayesjs keeps its junction tree between calls. */
export const bayesjs: Suite = async ({ pgm, report }) => {
  for (const { name, model } of networks(pgm, ["alarm", "hepar2"])) {
    const [evidence] = drawEvidence(new Random(2), model, 1);
    const [compiled, infer, answer] = [
      pgm.compile(model),
      inBayesJs(model),
      (marginals: Marginals) => inOrder(model, marginals, evidence),
    ];
    const ours = local("pgmkit", () => pgm.bnQuery(compiled, { evidence }).marginals, answer);
    const peers = [local(bayesJsName, () => infer(evidence), answer)];
    await report.race({ work: `bnQuery, ${name}`, ours, peers, target: 10, tolerance: 1e-6 });
  }
};

/** Ten times the variables take about ten times as long. Each call checks and plans its model afresh. */
export const scaling: Suite = async ({ pgm, report }) => {
  for (const shape of ["chain", "star"] as const) {
    const inputs = [10_000, 100_000].map((size) => {
      const model = shapedNetwork(new Random(4), size, shapes[shape]);
      const observed = model.variables.filter((_, v) => v % 2 === 1);
      return { model, evidence: Object.fromEntries(observed.map(({ name }) => [name, "s1"])) };
    });
    const calls: Record<string, (input: (typeof inputs)[0]) => unknown> = {
      "one marginal, half observed": ({ model, evidence }) => pgm.bnQuery(model, { evidence, query: ["v0"] }),
      "every marginal": ({ model }) => pgm.bnQuery(model),
      mostProbable: ({ model }) => pgm.mostProbable(model),
      compile: ({ model }) => pgm.compile(model).dispose(),
    };
    for (const [name, call] of Object.entries(calls)) {
      const [small, large] = await measure(inputs.map((input) => timed(() => call(input))));
      report.budget(`${name}: a ${shape} of 100,000 (${figure(large)} ms) against 10,000`, large / small, 15, "times");
    }
  }
};

export const sampling: Suite = async ({ pgm, host, report }) => {
  for (const { name, model } of networks(pgm, ["alarm", "hepar2"])) {
    const [evidence] = drawEvidence(new Random(3), model, 1);
    const exact = flatten(pgm.bnQuery(model, { evidence }).marginals);
    for (const samples of [2500, 25_000]) {
      const options = { evidence, samples, burnIn: 250, chains: 4, seed: 1 };
      const ours = await host.runner(
        { model, options },
        (pgm, { model, options }) =>
          () =>
            pgm.gibbs(model, options).marginals,
        flatten,
      );
      const peers = [local("plain JavaScript in Node", () => gibbsInJavaScript(model, options), flatten)];
      const tolerance = 3 / Math.sqrt(samples);
      await report.race({
        work: `gibbs, ${name}, 4 × ${samples} sweeps${host.note}`,
        ours,
        peers,
        target: 1.5,
        exact,
        tolerance,
      });
    }
  }
};
