/** Saved progress, in Chromium. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { solve } from "./exercise-support.js";
import { origin, text, visit, writeScratch } from "./harness.js";

const released = fileURLToPath(new URL("fixtures/progress-v1.json", import.meta.url));
const [lesson, overview] = ["lessons/hmm-evaluation.html#exercises", "progress.html"].map(
  (path) => `${origin}/book/${path}`,
);
const cell = (page, i) => page.locator("pgm-exercise .field input").nth(i);
const stored = (page) => page.evaluate(() => Object.entries(localStorage).sort());

async function exported(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export progress" }).first().click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

test("answers and marks outlive the page, and show in the other language", async (t) => {
  const page = await visit(t, lesson);
  await solve(page.locator("pgm-exercise"));
  const typed = await cell(page, 0).inputValue();
  await page.goto(lesson.replace("/book/", "/book/zh/"));
  await page.locator(".field.right").first().waitFor();
  assert.equal(await cell(page, 0).inputValue(), typed);
  await page.goto(overview);
  await page.locator('course-tally[lesson="hmm-evaluation"]').getByText(/1/).first().waitFor();
  assert.match(await text(page.locator('course-tally[lesson="hmm-evaluation"]').getByText(/1/).first()), /^1\/12$/);
});

test("two tabs on one problem lose none of each other's answers", async (t) => {
  const first = await visit(t, lesson);
  const second = await first.context().newPage();
  await second.goto(lesson);
  await Promise.all([cell(first, 0).fill("0.11"), cell(second, 1).fill("0.22")]);
  await first.waitForFunction(() => /0\.11.*0\.22|0\.22.*0\.11/.test(JSON.stringify(localStorage)));
  await second.close();
  await first.reload();
  assert.deepEqual([await cell(first, 0).inputValue(), await cell(first, 1).inputValue()], ["0.11", "0.22"]);
});

test("a released file is imported and exported whole, and a damaged one changes nothing", async (t) => {
  const page = await visit(t, overview);
  await page.locator("input[type=file]").setInputFiles(released);
  await page.getByText("has been merged").waitFor();
  assert.deepEqual(await exported(page), JSON.parse(readFileSync(released, "utf8")));

  const before = await stored(page);
  const halfGood = readFileSync(released, "utf8")
    .replace('"seed": 7', '"seed": 8')
    .replace('"level": 2', '"level": "x"');
  await page.locator("input[type=file]").setInputFiles(writeScratch("<b>half.json", halfGood));
  await page
    .getByText("<b>half.json was not imported, and your progress is unchanged. It is damaged at entries.1.level")
    .waitFor();
  assert.deepEqual(await stored(page), before);

  await page.goto(lesson);
  assert.equal(await page.locator('[data-step="likelihood"] input').inputValue(), "1/8");
});

test("progress is erased only after a question", async (t) => {
  const page = await visit(t, overview);
  await page.locator("input[type=file]").setInputFiles(released);
  await page.getByText("has been merged").waitFor();
  for (const [answer, left] of [
    ["Cancel", 3],
    ["Erase", 0],
  ]) {
    await page.getByRole("button", { name: "Reset…" }).click();
    await page.getByRole("button", { name: answer, exact: true }).click();
    assert.equal((await stored(page)).filter(([key]) => key.startsWith("pgmkit-progress/")).length, left);
  }
});

const troubles = {
  "storage is full": () => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
      try {
        localStorage.setItem(`other${n}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  "blocking storage": () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
};

for (const [message, cause] of Object.entries(troubles)) {
  test(`where the page says "${message}", exercises still work and can be exported`, async (t) => {
    const page = await visit(t, overview);
    await page.addInitScript(cause);
    await page.goto(lesson);
    await solve(page.locator("pgm-exercise"));
    await page.getByText(message).waitFor();
    const { best } = (await exported(page)).entries.find(({ type }) => type === "work");
    assert.equal(best.score, best.outOf);
  });
}
