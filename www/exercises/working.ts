import type { Exercise } from "./draw.js";

/** The sections of the solution that hold a cell, or a set that a cell is made from. */
export function workingOf({ solution, parts }: Exercise) {
  const cells = parts.flatMap(({ groups }) => groups.flatMap(({ slots }) => slots.flat()));
  const sets = cells
    .map(({ step }) => step.expression)
    .flatMap(({ op, args = [] }) => (op === "union" || op === "noneEmpty" ? args : []));
  const needed = new Set([...cells.map(({ step }) => step.id), ...sets.map(({ id }) => id)]);
  // Where nothing is multiplied or added, the reasons are the working.
  const hasReasons =
    cells.some(({ board }) => board) &&
    solution.steps.every(({ value }) => typeof value !== "number" || Number.isInteger(value));
  return solution.sections
    .map((section, i) => ({
      section,
      steps: solution.steps.slice(section.first, solution.sections[i + 1]?.first),
      hasReasons,
    }))
    .filter(({ steps }) => steps.some(({ id }) => needed.has(id)));
}
