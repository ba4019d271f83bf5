/** Damages each part of each argument of each operation. SEED draws other items of the lists, and other damage. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { typicalCalls } from "../../www/test/sample-calls.ts";
import { Random } from "../bench/inputs/random.ts";
import { operations } from "../src/generated/table.ts";
import { damages, partAt, placesIn, replaced } from "./damage.ts";
import { recomputed } from "./enumeration.ts";
import { days, load, PgmError, sprinkler, umbrella } from "./support.ts";

// Work that is large but allowed would only make the test slow.
const pgm = await load({ maxOperations: 2e7, maxMemory: 2 ** 27 });
const calls = await typicalCalls(pgm);
const random = new Random(Number(process.env.SEED ?? 1));
const draw = (count) => random.below(count);

const PROBABILITIES = ["probabilities", "marginals", "distribution", "responsibilities", "pValue", "accuracy"];

/** A model's meta and a trace's input are not read, and a student's answer is marked as unreadable. */
const takesAnything = (name, place) =>
  place.includes("meta") || place.includes("input") || (name === "checkWork" && place[0] === 1);

/** The first number in a result that cannot be right. */
function impossibleIn(value, isProbability = false) {
  if (typeof value === "number")
    return Number.isNaN(value) || (isProbability && Math.abs(value - 0.5) > 0.5 + 1e-9) ? String(value) : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, part] of Object.entries(value)) {
    const found = impossibleIn(part, isProbability || PROBABILITIES.includes(key));
    if (found) return `${key}.${found}`;
  }
}

/** What is wrong with the way a call ends, if anything. */
function faultOf(name, args, mustRefuse) {
  try {
    const result = pgm[name](...args);
    return mustRefuse ? "accepted" : impossibleIn(result);
  } catch (error) {
    if (!(error instanceof PgmError) || error.code === "INTERNAL") return String(error);
    return /\{\w+(:\w+)?\}|\[object Object\]/.test(error.message) ? `unfinished: ${error.message}` : undefined;
  }
}

/** The result of a call, as a list that is empty if it was refused. */
function accepted(name, args) {
  try {
    return [pgm[name](...args)];
  } catch (error) {
    if (!(error instanceof PgmError) || error.code === "INTERNAL") throw error;
    return [];
  }
}

for (const [name, parameters] of Object.entries(operations)) {
  test(`${name} answers or refuses whatever it is given, and works afterwards`, () => {
    const samples = calls.filter((call) => call.name === name);
    assert.ok(samples.length > 0);
    const faults = [];
    for (const { parameters: given, options, form } of samples) {
      const args = [...Object.values(given), ...(parameters.includes("options") ? [options] : [])];
      const outcome = () => (name === "compile" ? pgm.compile(...args).type : pgm[name](...args));
      const before = structuredClone([args, outcome()]);
      const unset = form.options.filter((option) => !(option.name in options));
      const places = args.flatMap((arg, i) => placesIn(arg, draw).map((place) => [i, ...place]));
      for (const place of [...places, ...unset.map((option) => [args.length - 1, option.name])]) {
        for (const [kind, damage] of Object.entries(damages)) {
          for (const replacement of damage(partAt(args, place))) {
            const isNeverValid = kind === "cyclic" || Number.isNaN(replacement) || replacement instanceof Map;
            const fault = faultOf(
              name,
              replaced(args, place, replacement),
              isNeverValid && !takesAnything(name, place),
            );
            if (fault)
              faults.push(
                `${given.model?.type} ${place.join(".")}, ${kind}, ${inspect(replacement).slice(0, 40)}: ${fault.slice(0, 100)}`,
              );
          }
        }
      }
      assert.deepEqual([args, outcome()], before);
    }
    assert.deepEqual(faults, []);
    assert.equal({}.polluted, undefined);
  });
}

for (const [name, recompute] of Object.entries(recomputed)) {
  test(`what ${name} answers to damaged arguments agrees with enumeration`, () => {
    const args = name === "bnQuery" ? [sprinkler, { evidence: { WetGrass: "yes" } }] : [umbrella, days];
    const places = [1, 2, 3].flatMap(() => args.flatMap((arg, i) => placesIn(arg, draw).map((place) => [i, ...place])));
    let compared = 0;
    for (const place of places) {
      for (const replacement of Object.values(damages).flatMap((damage) => damage(partAt(args, place)))) {
        const damaged = replaced(args, place, replacement);
        for (const [got, want] of accepted(name, damaged).flatMap((result) => recompute(result, ...damaged))) {
          assert.ok(Math.abs(got - want) < 1e-12, `${place}, ${inspect(replacement)}: ${got} is not ${want}`);
          compared++;
        }
      }
    }
    assert.ok(compared > 30, `only ${compared} numbers were compared`);
  });
}
