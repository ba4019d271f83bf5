/** Writes the site to www/dist/. */
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { generateSW } from "workbox-build";
import { root } from "../../wasm/scripts/bundle.js";
import { lessons } from "../lessons/syllabus.js";
import { downloadFiles, downloadList } from "./site/downloads.js";
import { pageNames } from "./site/pages.js";
import { siteFiles, writeFiles } from "./site/site.js";

const folder = join(root, "www/dist");
const files = await siteFiles({ lessons, pageNames, downloads: downloadList });
rmSync(folder, { recursive: true, force: true });
writeFiles(folder, files);

// The downloads come after this, so that a visitor does not fetch them unasked.
const { warnings } = await generateSW({
  globDirectory: folder,
  globPatterns: ["**/*"],
  swDest: join(folder, "sw.js"),
  maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
  ignoreURLParametersMatching: [/(?:)/],
  clientsClaim: true,
  inlineWorkboxRuntime: true,
  sourcemap: false,
});
if (warnings.length > 0) throw new Error(warnings.join("\n"));

mkdirSync(join(root, ".cache"), { recursive: true });
writeFiles(folder, downloadFiles(files));
