import { root } from "./bundle.js";
import { pack } from "./pack.js";

console.log(pack(root));
