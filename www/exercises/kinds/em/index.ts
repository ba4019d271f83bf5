import { kMeans } from "./k-means.js";
import { missingValueEm } from "./missing-value-em.js";
import { mixtureEm } from "./mixture-em.js";

export const em = { "k-means": kMeans, "mixture-em": mixtureEm, "missing-value-em": missingValueEm };
