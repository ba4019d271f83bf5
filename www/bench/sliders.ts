/** Times each slider of each lesson, from its move until its figure is computed, drawn and laid out. What waits for the slider to rest is left out. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import type { Suite } from "../../wasm/bench/suite.js";
import { root } from "../../wasm/scripts/bundle.js";
import type { PgmElement } from "../elements/base/element.js";
import { lessons } from "../lessons/syllabus.js";
import { findChromium } from "../scripts/browsers.js";

const FRAME_MS = 16.7;

/** Runs in the page. Returns the median over 21 moves. */
async function timeMoves(slider: HTMLInputElement): Promise<number> {
  const host = (slider.getRootNode() as ShadowRoot).host as PgmElement;
  const times = [];
  for (let move = 0; move < 21; move++) {
    await new Promise(requestAnimationFrame);
    const [least, most] = [Number(slider.min), Number(slider.max)];
    const start = performance.now();
    slider.value = String(least + (most - least) * (move % 2 ? 0.3 + move / 200 : 0.6 - move / 200));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    while (!(await host.updateComplete) || [...host.computations].some(({ pending }) => pending)) {
      if (host.isUpdatePending) continue;
      await new Promise<void>((hostUpdated) => host.addController({ hostUpdated }));
    }
    host.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

export const sliders: Suite = async ({ report }) => {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    for (const { slug } of lessons) {
      await page.goto(pathToFileURL(join(root, `www/dist/lessons/${slug}.html`)).href);
      for (const figure of await page.locator(".figure > :not(course-practice)").all()) {
        await figure.scrollIntoViewIfNeeded();
        await figure.locator(".frame[aria-busy=false]").waitFor();
        const tag = await figure.evaluate(({ localName }) => localName);
        for (const slider of await figure.getByRole("slider", { disabled: false }).all()) {
          const [, name] = /"(.*?)"/.exec(await slider.ariaSnapshot()) ?? [];
          report.budget(`${slug}: ${tag}, ${name}`, await slider.evaluate(timeMoves), FRAME_MS, "ms");
        }
      }
    }
  } finally {
    await browser.close();
  }
};
