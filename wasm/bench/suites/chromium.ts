/** The main races again, with our side on a page's main thread. */
import { join } from "node:path";
import { type Page, chromium as playwright } from "playwright-core";
import { findChromium } from "../../../www/scripts/browsers.js";
import { root } from "../../scripts/bundle.js";
import type { Host, Suite } from "../suite.js";
import { chains } from "./chains.js";
import { queries, sampling } from "./networks.js";

const inPage = (page: Page, note: string): Host => ({
  note,
  async runner(input, prepare, answer) {
    const start = await page.evaluateHandle(
      `import("/pgmkit.js").then(({ load }) => load()).then((pgm) => (${prepare}).bind(null, pgm))`,
    );
    const job = await start.evaluateHandle(
      (prepared, given) => ({ work: (prepared as (input: unknown) => () => never)(given), result: undefined as never }),
      input as unknown,
    );
    return {
      name: "pgmkit",
      time: () =>
        job.evaluate((held) => {
          const began = performance.now();
          held.result = held.work();
          return performance.now() - began;
        }),
      answer: async () => answer(await job.evaluate(({ result }) => result)),
    };
  },
});

export const chromium: Suite = async (bench) => {
  const browser = await playwright.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    // No server is asked. An isolated page has the finer clock.
    const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
    await page.route("**", (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill(
        pathname.startsWith("/pgmkit.")
          ? { path: join(root, "dist", pathname) }
          : { headers, contentType: "text/html" },
      );
    });
    await page.goto("http://localhost/");
    const host = inPage(page, `, in Chromium ${Number.parseInt(browser.version(), 10)}`);
    for (const suite of [chains, queries, sampling]) await suite({ ...bench, host });
  } finally {
    await browser.close();
  }
};
