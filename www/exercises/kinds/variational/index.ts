import { klDivergence } from "./kl-divergence.js";
import { meanField } from "./mean-field.js";

export const variational = { "kl-divergence": klDivergence, "mean-field": meanField };
