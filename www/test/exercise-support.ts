import type { Locator } from "playwright-core";

/** Gives a set as a field's answer, by clicking each name, or both ends of each edge or arc. */
export async function pick(field: Locator, members: readonly string[]): Promise<void> {
  if (members.length === 0) await field.locator("input[type=checkbox]").last().check();
  for (const name of members.flatMap((member) => member.split(/[–→]/))) {
    await field.getByLabel(name, { exact: true }).click();
  }
}
