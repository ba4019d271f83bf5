import assert from "node:assert/strict";
import type { BayesNetModel } from "../../../wasm/src/types.js";
import { asia, burglary } from "../../examples/networks.js";
import { assertNear, bilingual, pgm, tablesOf } from "../numbers.js";

type Evidence = Record<string, string>;

function patterns() {
  const chance = (name: string, ...seen: string[]) =>
    pgm.bnQuery(burglary.model, { evidence: Object.fromEntries(seen.map((name) => [name, "yes"])) }).marginals[name]
      .yes;
  assertNear(chance("JohnCalls", "Alarm", "MaryCalls"), chance("JohnCalls", "Alarm"));
  assertNear(chance("Burglary", "Earthquake"), chance("Burglary"));
  return {
    fork: {
      before: chance("JohnCalls"),
      after: chance("JohnCalls", "MaryCalls"),
      blocked: chance("JohnCalls", "Alarm"),
    },
    collider: {
      prior: chance("Burglary"),
      alarm: chance("Burglary", "Alarm"),
      both: chance("Burglary", "Alarm", "Earthquake"),
      call: chance("Burglary", "JohnCalls"),
      callAndQuake: chance("Burglary", "JohnCalls", "Earthquake"),
    },
  };
}

function chestClinic() {
  const model = asia.model as BayesNetModel;
  const findings = Object.entries({ xray: "yes", lung: "no", dysp: "yes" });
  const clinic = [0, 1, 2, 3].map((count) => {
    const evidence: Evidence = Object.fromEntries(findings.slice(0, count));
    const chances = ["yes", "no"].map(
      (smoke) => pgm.bnQuery(model, { evidence: { ...evidence, smoke } }).marginals.tub.yes,
    );
    const { separated } = pgm.dSeparated(model, { x: ["tub"], y: ["smoke"], given: Object.keys(evidence) });
    assert.deepEqual([separated, Math.abs(chances[0] - chances[1]) < 1e-12], [count % 2 === 0, separated]);
    return chances;
  });
  const { variables } = pgm.markovBlanket(model, { variable: "lung" });
  assert.ok(variables.includes("tub"));
  const { arcs, edges } = pgm.equivalenceClass(model);
  return {
    clinic,
    blanket: bilingual(variables, asia.chinese),
    equivalence: { arcs: arcs.length, edges: edges.length },
  };
}

function confounding() {
  const states = ["no", "yes"];
  const rows = (...tenths: number[]) => tenths.map((yes) => [(10 - yes) / 10, yes / 10]);
  const model: BayesNetModel = {
    type: "bayes-net",
    variables: [
      { name: "Severe", states, table: rows(5) },
      { name: "Drug", states, parents: ["Severe"], table: rows(2, 8) },
      { name: "Recovery", states, parents: ["Severe", "Drug"], table: rows(8, 9, 3, 4) },
    ],
  };
  const [seen, done] = ["evidence", "intervene"].map((how) =>
    Object.fromEntries(states.map((Drug) => [Drug, pgm.bnQuery(model, { [how]: { Drug } }).marginals.Recovery.yes])),
  );
  assert.ok(seen.yes < seen.no && done.yes > done.no);
  const chinese = { no: "否", yes: "是", Severe: "重症", Drug: "用药", Recovery: "康复" };
  return { ...tablesOf(model), seen, done, model: bilingual(model, chinese) };
}

export const numbers = () => ({ ...patterns(), ...chestClinic(), drug: confounding() });
