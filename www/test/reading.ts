/** Reading a long page of the site. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { settled } from "./harness.js";

/** Opens the solutions, and makes the window tall enough for every figure, since one waits until it is in view. */
export async function showAll(page: Page): Promise<void> {
  const height = await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    return document.documentElement.scrollHeight;
  });
  await page.setViewportSize({ width: page.viewportSize().width, height: height + 5000 });
  await settled(page);
}

export async function assertFits(page: Page): Promise<void> {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
