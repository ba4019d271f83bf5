/** For working out an exercise's answer by brute force, apart from the engine. */
import assert from "node:assert/strict";
import { cellsOf } from "../../exercises/index.js";

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const product = (numbers) => numbers.reduce((total, number) => total * number, 1);

/** Every assignment of states that agrees with the evidence. */
export function casesOf(variables, evidence = {}) {
  let cases = [{}];
  for (const { name, states } of variables) {
    const allowed = name in evidence ? [evidence[name]] : states;
    cases = cases.flatMap((known) => allowed.map((state) => ({ ...known, [name]: state })));
  }
  return cases;
}

/** The answer of a cell that is asked for. */
export const answerOf = (exercise, id) => cellsOf(exercise).find((cell) => cell.id === id).step.value;

export const assertNear = (found, wanted) => assert.ok(Math.abs(found - wanted) < 1e-9, `${found} is not ${wanted}`);
