/** The course with no network: after one visit, and from its zip. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { writeFiles } from "../scripts/site/site.js";
import { solve } from "./exercise-support.js";
import { origin, scratch, site, visit } from "./harness.js";
import { showAll } from "./reading.js";

const folder = mkdtempSync(join(tmpdir(), "pgmkit-"));
after(() => rmSync(folder, { recursive: true }));

const tally = (page) => page.locator('course-tally[lesson="hmm-evaluation"]').getByText(/1/).first();

/** Serves a copy of the site from a deep folder, so that the test can change it or take it away. */
async function visitCopy(t, name, options) {
  const copy = join(scratch, name, "pgm");
  cpSync(site, copy, { recursive: true });
  const base = `${origin}/${name}/pgm/`;
  const page = await visit(t, base, options);
  await page.getByText("saved for use offline").waitFor();
  return { page, copy, base };
}

test("after one visit to the front page, every page works offline, and a reload keeps progress", async (t) => {
  const { page, copy, base } = await visitCopy(t, "train");
  rmSync(copy, { recursive: true });
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "HMM: evaluation" }).click();
  await solve(page.locator("pgm-exercise"));
  await page.reload();
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await tally(page).waitFor();

  await page.goto(`${base}zh/lessons/topic-models.html?utm_source=chat`);
  await showAll(page);
  await page.locator("pgm-exercise .field").first().waitFor();
  assert.ok(
    await page.evaluate(() =>
      [...document.fonts].some(({ family, status }) => /Maths/.test(family) && status === "loaded"),
    ),
  );
});

test("a new release is offered, and takes over when the reader asks", async (t) => {
  const { page, copy } = await visitCopy(t, "update");
  const edit = (file, change) => writeFileSync(join(copy, file), change(readFileSync(join(copy, file), "utf8")));
  edit("index.html", (html) => html.replace("<h1>", "<h1>Second: "));
  edit("sw.js", (script) => script.replace(/(url:"index\.html",revision:")/, "$1x"));
  await page.reload();
  await page.getByRole("button", { name: "Reload" }).waitFor();
  assert.doesNotMatch(await page.locator("h1").textContent(), /Second/);
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByRole("heading", { name: /^Second/ }).waitFor();
});

test("the guide's zip works from file://, and the package in it runs a lesson's script", async (t) => {
  const guide = await visit(t, `${origin}/book/zh/embedding.html`);
  const [download] = await Promise.all([
    guide.waitForEvent("download"),
    guide.getByRole("link", { name: /\.zip$/ }).click(),
  ]);
  const unpacked = join(folder, "我的 课程");
  writeFiles(unpacked, unzipSync(readFileSync(await download.path())));
  const course = join(unpacked, "pgmkit-course");

  const page = await visit(t, pathToFileURL(join(course, "index.html")).href, { offline: true });
  await page.locator(".path", { hasText: "Rainy → Rainy → Sunny" }).waitFor();
  await page.getByRole("link", { name: "HMM: evaluation" }).click();
  await solve(page.locator("pgm-exercise"));
  const [script, printed] = await page.locator(".solution pre").allTextContents();
  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await tally(page).waitFor();
  await page.getByRole("link", { name: "Embed", exact: true }).click();
  assert.deepEqual(await page.locator(".downloads a").allTextContents(), ["pgmkit.elements.js", "pgmkit.tgz"]);

  writeFiles(folder, { "package.json": "{}", "task.mjs": script });
  execFileSync("npm", ["install", "--offline", "--no-audit", join(course, "pgmkit.tgz")], { cwd: folder });
  assert.equal(execFileSync(process.execPath, ["task.mjs"], { cwd: folder, encoding: "utf8" }), printed);
});
