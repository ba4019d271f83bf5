import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/bundle.ts";
import { mainAnswer, mainJob, newProject } from "./project.ts";

const [repository, { write, run }] = [newProject(), newProject()];

test("npm builds the package from the repository", () => {
  // A repository of the files as they stand, so that what is tested need not be committed.
  for (const path of [
    "engine",
    "jsbridge",
    "wasm",
    "www",
    "docs",
    "go.mod",
    "go.sum",
    "Makefile",
    "README.md",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    ".gitignore",
  ])
    cpSync(join(root, path), join(repository.folder, path), { recursive: true });
  repository.run("git", "init", "--quiet");
  repository.run("git", "add", ".");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  repository.run("git", ...author, "commit", "--quiet", "--message", "Copy");

  run("npm", "install", "--no-audit", "--no-fund", `git+${pathToFileURL(repository.folder)}`);
  write("job.js", `import { load } from "pgmkit"; const pgm = await load(); console.log(JSON.stringify(${mainJob}));`);
  assert.deepEqual(JSON.parse(run(process.execPath, "job.js")), mainAnswer);
});
