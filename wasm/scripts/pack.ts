import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./bundle.js";

/** Writes the built package's tarball to a folder, and returns its path. It has none of the repository's scripts or tools. */
export function pack(folder: string): string {
  const { scripts: _, devDependencies: __, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const stage = mkdtempSync(join(tmpdir(), "pgmkit-"));
  try {
    for (const path of [...manifest.files, "README.md"])
      cpSync(join(root, path), join(stage, path), { recursive: true });
    writeFileSync(join(stage, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    const printed = execFileSync("npm", ["pack", "--json", "--pack-destination", folder], {
      cwd: stage,
      encoding: "utf8",
    });
    return join(folder, JSON.parse(printed)[0].filename);
  } finally {
    rmSync(stage, { recursive: true });
  }
}
