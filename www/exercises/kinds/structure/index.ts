import { bicScore } from "./bic-score.js";
import { independenceTest } from "./independence-test.js";
import { tableCounts } from "./table-counts.js";

export const structure = { "table-counts": tableCounts, "bic-score": bicScore, "independence-test": independenceTest };
