import type { Locator } from "playwright-core";
import { load } from "../../dist/pgmkit.node.js";
import { cellsOf, drawExercise } from "../exercises/index.js";

const pgm = await load();

/** Gives a set as a field's answer, by clicking each name, or both ends of each edge or arc. */
export async function pick(field: Locator, members: readonly string[]): Promise<void> {
  if (members.length === 0) await field.locator("input[type=checkbox]").last().check();
  for (const name of members.flatMap((member) => member.split(/[–→]/))) {
    await field.getByLabel(name, { exact: true }).click();
  }
}

/** Answers every cell of the exercise that an element shows, and waits for full marks. */
export async function solve(element: Locator): Promise<void> {
  await element.scrollIntoViewIfNeeded();
  await element.locator(".field").first().waitFor();
  const options = await element.evaluate(({ kind, seed, level, ownerDocument }) => {
    return { kind, seed, level, language: ownerDocument.documentElement.lang.slice(0, 2) };
  });
  const cells = cellsOf(await drawExercise(pgm, options));
  for (const { id, answer, choices, step } of cells) {
    const field = element.locator(`.field[data-step=${JSON.stringify(id)}]`);
    if (answer === "number") await field.locator("input").fill(step.value.toPrecision(4));
    else if (answer === "names") await pick(field, step.value);
    else await field.locator("select").selectOption(choices[step.expression.labels.indexOf(step.value)][0]);
  }
  await element.getByRole("button", { name: options.language === "zh" ? "检查" : "Check" }).click();
  await element
    .locator(".field.right")
    .nth(cells.length - 1)
    .waitFor();
}
