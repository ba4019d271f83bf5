import { icmStep } from "./icm-step.js";
import { mrfQuery } from "./mrf-query.js";

export const fields = { "mrf-query": mrfQuery, "icm-step": icmStep };
