import { ldaEstimates } from "./lda-estimates.js";
import { ldaGibbs } from "./lda-gibbs.js";

export const topics = { "lda-estimates": ldaEstimates, "lda-gibbs": ldaGibbs };
