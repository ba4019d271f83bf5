import assert from "node:assert/strict";
import { cellsOf } from "../../exercises/index.js";
import { distinct, nodesOf } from "./laws.js";

const product = ({ value, args }) => value ?? args.reduce((total, arg) => total * product(arg), 1);

/**
 * The stricter pencil rule of the first kinds. The model is in tenths from 0.1 to 0.9. No product has more than five factors, nor any sum more than
 * four terms. Every answer is from 0.0001 up to 1, and differs from the others of its part. An arg max wins by 5%. A
 * random number has two digits, and is 0.025 from the boundary.
 */
export function assertInTenths(exercise) {
  const { model, input, parts } = exercise;
  const rows = model.variables?.flatMap(({ table }) => table) ?? [
    model.initial,
    ...model.transition,
    ...model.emission,
  ];
  for (const entry of rows.flat()) assert.match(String(entry), /^0\.[1-9]$/);
  if (model.type === "hmm") {
    const { transition: a, emission: b } = model;
    assert.ok(a.every((row, i) => row.every((entry, j) => i === j || entry !== a[j][i])));
    assert.ok([...b, ...b[0].map((_, k) => b.map((row) => row[k]))].every((line) => distinct(line) === line.length));
    assert.ok(distinct(input.observations) > 1);
  }
  for (const part of parts) {
    const numbers = cellsOf({ parts: [part] }).flatMap(({ answer, step }) => (answer === "number" ? step.value : []));
    assert.ok(numbers.every((number) => number > 0.99999e-4 && number < 1));
    assert.equal(distinct(numbers.map((number) => number.toFixed(11))), numbers.length);
  }
  for (const { step } of cellsOf(exercise)) {
    for (const { op, args } of nodesOf(step.expression)) {
      if (op === "product" || op === "sum") assert.ok(args.length <= (op === "sum" ? 4 : 5));
      if (op === "argmax") {
        const [best, next] = args.map(product).sort((a, b) => b - a);
        assert.ok(next <= 0.95 * best);
      }
      if (op === "draw") {
        const [u, yes] = args.map(product);
        assert.match(String(u), /^0\.\d\d?$/);
        assert.equal(u, input.uniform);
        assert.ok(Math.abs(u - yes) > 0.0249);
        assert.equal(step.value, u < yes ? "yes" : "no");
      }
    }
  }
}
