import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./bundle.js";
import { notices } from "./notices.js";

writeFileSync(join(root, "dist/NOTICES.txt"), notices(readdirSync(join(root, "dist"))));
