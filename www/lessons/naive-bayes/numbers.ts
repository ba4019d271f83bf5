import assert from "node:assert/strict";
import type { NaiveBayesModel } from "../../../wasm/src/types.js";
import type { Engine } from "../../elements/base/engine.js";
import { examples } from "../../elements/classifier/examples.js";
import { calc, pgm, step, total } from "../numbers.js";

const tableOf = async (name: string) => pgm.parseTable(await examples[name].csv(pgm as unknown as Engine, "en"));
const byClass = <Value>(of: (name: string) => Value) => ({ yes: of("yes"), no: of("no") });

async function tennis() {
  const table = await tableOf("weather");
  const fit = pgm.fitNaiveBayes(table, { label: "play", smoothing: 0, explain: true });
  const row = { outlook: "sunny", temperature: "cool", humidity: "high", wind: "strong" };
  const noPlay = (change: object, model = fit.model) =>
    pgm.classify(model, [{ ...row, ...change }]).probabilities[0][0];
  const worked = pgm.classify(fit.model, [row], { explain: true });
  assert.deepEqual(worked.classes, ["no", "yes"]);
  const counted = (feature: string, name: string) =>
    fit.trace?.steps.find(({ kind, indexes }) => kind === "featureCount" && String(indexes) === `${feature},${name}`)
      ?.value;
  const overcast = { outlook: "overcast" };
  return {
    days: byClass((name) => step(fit, `classCount[${name}]`)),
    counts: byClass((name) => Object.entries(row).map((pair) => counted(pair.join("="), name))),
    today: { joint: byClass((name) => step(worked, `classJoint[1][${name}]`)), no: noPlay({}) },
    windless: noPlay({ wind: null }),
    overcast: { raw: noPlay(overcast), smoothed: noPlay(overcast, pgm.fitNaiveBayes(table, { label: "play" }).model) },
  };
}

function fruit() {
  const feature = { name: "width", family: "gaussian" as const, means: [6, 8], variances: [0.25, 1] };
  const model: NaiveBayesModel = {
    type: "naive-bayes",
    classes: ["lemon", "orange"],
    prior: [0.5, 0.5],
    features: [feature],
  };
  const width = 7;
  const result = pgm.classify(model, [[width]], { explain: true });
  assert.deepEqual(result.labels, ["orange"]);
  const densities = model.classes.map((name) => step(result, `classDensity[1][width][${name}]`));
  return { ...feature, width, densities, orange: result.probabilities[0][1] };
}

async function copies() {
  const table = await tableOf("copies");
  const [once, five] = [["x", "y"], table.columns.slice(0, -1)].map((features) => {
    const { evaluation } = pgm.fitNaiveBayes(table, { label: "class", features, holdOut: 0.5 });
    assert.ok(evaluation);
    const sure = total(evaluation.calibration.map(({ count, confidence }) => calc`${count} * ${confidence}`));
    return { ...evaluation, confidence: calc`${sure} / ${evaluation.count}` };
  });
  assert.ok(five.confidence > once.confidence && five.accuracy <= once.accuracy);
  return { once, five, count: once.count };
}

export const numbers = async () => ({ ...(await tennis()), fruit: fruit(), copies: await copies() });
