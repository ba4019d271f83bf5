import assert from "node:assert/strict";
import type { BayesNetModel } from "../../../wasm/src/types.js";
import { asia, burglary } from "../../examples/networks.js";
import { calc, pgm, step, tablesOf } from "../numbers.js";

function elimination() {
  const result = pgm.bnQuery(burglary.model, {
    query: ["Burglary"],
    evidence: { JohnCalls: "yes", MaryCalls: "yes" },
    method: "variable-elimination",
    order: ["Earthquake", "Alarm"],
    explain: true,
  });
  const byBurglary = <Value>(of: (cell: string) => Value) => ({ no: of("Burglary=no"), yes: of("Burglary=yes") });
  const operations = { here: step(result, "operations"), listing: step(result, "enumerationOperations") };
  assert.ok(operations.here < operations.listing);
  return {
    first: byBurglary((cell) => ["no", "yes"].map((alarm) => step(result, `tau[1][${cell},Alarm=${alarm}]`))),
    second: byBurglary((cell) => step(result, `tau[2][${cell}]`)),
    joint: byBurglary((cell) => step(result, `unnormalised[${cell}]`)),
    posterior: result.marginals.Burglary.yes,
    operations,
  };
}

function star() {
  const leaves = Array.from({ length: 20 }, (_, i) => `L${i}`);
  const variables = [{ name: "Hub" }, ...leaves.map((name) => ({ name, parents: ["Hub"] }))];
  const [good, bad] = [leaves, ["Hub"]].map(
    (order) => pgm.junctionTree({ type: "bayes-net", variables }, { order }).width,
  );
  return { leaves: leaves.length, good, bad, entries: calc`2^(${bad} + 1)` };
}

function clinic() {
  const model = asia.model as BayesNetModel;
  const { cliques, fillIn, width } = pgm.junctionTree(model);
  assert.equal(fillIn.length, 1);
  return {
    fill: fillIn.length,
    cliques: cliques.length,
    largest: width + 1,
    entries: calc`2^(${width} + 1)`,
    joint: calc`2^${model.variables.length}`,
  };
}

export function numbers() {
  const { Earthquake: E, Alarm: A, JohnCalls: J, MaryCalls: M } = tablesOf(burglary.model);
  return { E, A, J, M, ...elimination(), star: star(), clinic: clinic() };
}
