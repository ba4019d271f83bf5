/** The lessons, in Chromium. */
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lessons } from "../lessons/syllabus.js";
import { solve } from "./exercise-support.js";
import { assertAccessible, events, origin, site, visit } from "./harness.js";
import { assertFits, showAll } from "./reading.js";

const folders = { en: "", zh: "zh/" };

for (const [i, { slug, title }] of lessons.entries()) {
  test(`${slug} opens in both languages, with live figures, an exercise that can be solved, and nothing from axe`, async (t) => {
    for (const [j, language] of ["en", "zh"].entries()) {
      // Each lesson is seen both ways, and each way is seen in both languages.
      const [width, colorScheme] = (i + j) % 2 ? [360, "dark"] : [1200, "light"];
      const url = `${origin}/book/${folders[language]}lessons/${slug}.html`;
      const page = await visit(t, url, { viewport: { width, height: 900 }, colorScheme });
      await showAll(page);
      assert.equal(await page.locator("h1").textContent(), title[language]);
      await page.locator("pgm-exercise .field").first().waitFor();
      assert.equal(await page.locator(".figure > :not(:defined), .waiting, .notice.error").count(), 0);
      assert.deepEqual(await events(page, "pgm-error"), []);
      await assertAccessible(page);
      await assertFits(page);
      if (j === i % 2) await solve(page.locator("pgm-exercise"));
      await page.close();
    }
  });
}

test("a lesson's text and formulas show with no script, in 150 KiB even uncompressed", async (t) => {
  const page = await visit(t, `${origin}/book/embedding.html`, { javaScriptEnabled: false });
  await page.route("**", (route) => route.continue()); // turns the cache off
  let fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname.slice("/book/".length)));
  for (const path of lessons.flatMap(({ slug }) =>
    Object.values(folders).map((folder) => `${folder}lessons/${slug}.html`),
  )) {
    fetched = [];
    await page.goto(`${origin}/book/${path}`);
    assert.ok((await page.locator(".equation math").first().boundingBox()).height > 10);
    // The text does not wait for its own face.
    const needed = new Set([...fetched.filter((file) => !file.startsWith("fonts/")), "fonts/maths.woff2"]);
    const bytes = [...needed].reduce((total, file) => total + statSync(join(site, file)).size, 0);
    assert.ok(needed.has("site.css") && bytes <= 150 * 1024, `${path} takes ${bytes} bytes`);
  }
});

test("the engine is fetched only when a figure comes into view, and a failure to fetch it is explained", async (t) => {
  const options = {
    viewport: { width: 360, height: 300 },
    serviceWorkers: "block",
    expected: /Service Worker|ERR_FAILED/,
  };
  const page = await visit(t, `${origin}/book/lessons/hmm-decoding.html`, options);
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await page.locator("pgm-hmm .frame").first().waitFor();
  assert.doesNotMatch(await fetched(), /engine\.js/);
  await page.route("**/engine.js*", (route) => route.abort());
  await page.locator("pgm-hmm").first().scrollIntoViewIfNeeded();
  await page.getByText("The engine could not be loaded").first().waitFor();
});
