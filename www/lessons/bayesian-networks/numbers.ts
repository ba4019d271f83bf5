import assert from "node:assert/strict";
import type { BayesNetModel, Variable } from "../../../wasm/src/types.js";
import { burglary, fish, sprinkler } from "../../examples/networks.js";
import { assertNear, bilingual, calc, pgm, step, tablesOf } from "../numbers.js";

const states = ["no", "yes"];

function burglaryGivenCalls() {
  const evidence = { JohnCalls: "yes", MaryCalls: "yes" };
  const result = pgm.bnQuery(burglary.model, { query: ["Burglary"], evidence, method: "enumeration", explain: true });
  const termsOf = (b: string) =>
    states.flatMap((e) => states.map((a) => step(result, `term[Burglary=${b},Earthquake=${e},Alarm=${a}]`)));
  const [yes, no] = ["yes", "no"].map((b) => step(result, `unnormalised[Burglary=${b}]`));
  const posterior = result.marginals.Burglary.yes;
  const given = (seen: Record<string, string>) => pgm.bnQuery(burglary.model, { evidence: seen }).marginals;
  assert.ok(posterior > 0.25 && posterior < 0.5);
  for (const call of Object.keys(evidence)) assert.ok(given({ [call]: "yes" }).Burglary.yes < 0.06);
  assert.ok(given(evidence).Alarm.yes > 0.5);
  const { JohnCalls, MaryCalls } = given({});
  const days = 100_000;
  return {
    terms: { yes: termsOf("yes"), no: termsOf("no") },
    yes,
    no,
    total: step(result, "evidence"),
    posterior,
    days,
    ifIndependent: calc`${JohnCalls.yes} * ${MaryCalls.yes}`,
    ifAlarm: given({ ...evidence, Alarm: "yes" }).Burglary.yes,
    alarmGivenBurglary: given({ Burglary: "yes" }).Alarm.yes,
    real: Math.round(calc`${days} * ${yes}`),
    false: Math.round(calc`${days} * ${no}`),
  };
}

function parameterCounts() {
  const many = 30;
  const variables = Array.from({ length: many }, (_, i) => ({
    name: `X${i}`,
    states,
    parents: [i - 3, i - 2, i - 1].filter((j) => j >= 0).map((j) => `X${j}`),
  }));
  const large = pgm.parameterCount({ type: "bayes-net", variables });
  const atMost = calc`${many} * 2^3`;
  assert.ok(large.free <= atMost);
  return {
    alarm: pgm.parameterCount(burglary.model as BayesNetModel),
    fish: pgm.parameterCount(fish.model as BayesNetModel),
    large: { many, atMost, fullJoint: large.fullJoint },
  };
}

function wetGrass() {
  const given = (evidence: Record<string, string>) => pgm.bnQuery(sprinkler.model, { evidence }).marginals;
  const [before, cloudy, wet] = [given({}), given({ Cloudy: "yes" }), given({ WetGrass: "yes" })];
  const rain = given({ WetGrass: "yes", Rain: "yes" });
  assert.ok(cloudy.WetGrass.yes > before.WetGrass.yes && wet.Rain.yes > before.Rain.yes);
  assert.ok(rain.Cloudy.yes > wet.Cloudy.yes);
  assert.ok(wet.Sprinkler.yes > before.Sprinkler.yes && rain.Sprinkler.yes < wet.Sprinkler.yes);
  return { before, cloudy, wet, rain };
}

/** An alarm that a burglar, an earthquake or the cat may set off. */
function compactNodes() {
  const causes = ["Burglary", "Earthquake", "Cat"];
  const sigmoid = { bias: -5, weights: [7, 4, 2] };
  const noisyOr = { leak: 0.01, strengths: [0.9, 0.3, 0.1] };
  const withAlarm = (parents: string[], rule: Partial<Variable>): BayesNetModel => ({
    type: "bayes-net",
    variables: [
      ...parents.map((name) => ({ name, states, table: [0.5, 0.5] })),
      { name: "Alarm", states, parents, ...rule },
    ],
  });
  const ask = (rule: Partial<Variable>, ...on: string[]) => {
    const evidence = Object.fromEntries(causes.map((name) => [name, on.includes(name) ? "yes" : "no"]));
    return pgm.bnQuery(withAlarm(causes, rule), { query: ["Alarm"], evidence, method: "enumeration", explain: true });
  };
  const row = (...on: string[]) => {
    const { marginals, trace } = ask({ sigmoid }, ...on);
    return { z: trace?.steps.find(({ kind }) => kind === "logit")?.value, p: marginals.Alarm.yes };
  };
  const twenty = Array.from({ length: 20 }, (_, i) => `U${i}`);
  const count = (rule: Partial<Variable>) => pgm.parameterCount(withAlarm(twenty, rule)).byVariable?.Alarm;
  return {
    sigmoid: { ...sigmoid, rows: [row(), row("Cat"), row("Earthquake", "Cat"), row("Burglary")] },
    noisyOr: { ...noisyOr, ...ask({ noisyOr }, "Earthquake", "Cat").marginals.Alarm },
    wide: {
      parents: twenty.length,
      table: count({}),
      sigmoid: count({ sigmoid: { bias: 0, weights: twenty.map(() => 1) } }),
    },
  };
}

function blurredPhoto() {
  const lambda = [0.8, 0.4, 0.1];
  const evidence = { Locale: "south Atlantic", Width: "thin" };
  const seen = pgm.bnQuery(fish.model, { evidence, likelihood: { Lightness: lambda } }).marginals;
  const without = pgm.bnQuery(fish.model, { evidence }).marginals.Fish.salmon;
  const certain = pgm.bnQuery(fish.model, { evidence: { ...evidence, Lightness: "light" } }).marginals.Fish.salmon;
  const tables = tablesOf(fish.model);
  const prior = Object.values(pgm.bnQuery(fish.model, { evidence: { Locale: evidence.Locale } }).marginals.Fish);
  const support = tables.Lightness.map(([l, m, d]) => calc`${l}*${lambda[0]} + ${m}*${lambda[1]} + ${d}*${lambda[2]}`);
  const weight = prior.map((p, i) => calc`${p} * ${tables.Width[i][1]} * ${support[i]}`);
  assertNear(calc`${weight[0]} / (${weight[0]} + ${weight[1]})`, seen.Fish.salmon);
  assert.ok(without < seen.Fish.salmon && seen.Fish.salmon < certain);

  const table = lambda.map((pale) => [pale, calc`(10 - 10 * ${pale}) / 10`]);
  const photo = { name: "Photo", states: ["pale", "dim"], parents: ["Lightness"], table };
  const model = { type: "bayes-net", variables: [...(fish.model as BayesNetModel).variables, photo] };
  const asChild = pgm.bnQuery(model as BayesNetModel, { evidence: { ...evidence, Photo: "pale" } });
  assertNear(asChild.marginals.Fish.salmon, seen.Fish.salmon);
  const chinese = { ...fish.chinese, Photo: "照片", pale: "发白", dim: "发暗" };
  return {
    ...tables,
    lambda,
    prior,
    support,
    weight,
    salmon: seen.Fish.salmon,
    lightness: seen.Lightness,
    without,
    certain,
    model: bilingual(model, chinese),
    evidence: { en: "Locale=south Atlantic, Width=thin, Photo=pale", zh: "海域=南大西洋, 宽度=窄, 照片=发白" },
  };
}

export function numbers() {
  const { Burglary: B, Earthquake: E, Alarm: A, JohnCalls: J, MaryCalls: M } = tablesOf(burglary.model);
  return {
    B,
    E,
    A,
    J,
    M,
    calls: burglaryGivenCalls(),
    count: parameterCounts(),
    grass: wetGrass(),
    ...compactNodes(),
    fish: blurredPhoto(),
  };
}
