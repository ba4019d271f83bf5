import { bnQuery } from "./bn-query.js";
import { jointProbability } from "./joint-probability.js";
import { parameterCount } from "./parameter-count.js";

export const networks = {
  "parameter-count": parameterCount,
  "joint-probability": jointProbability,
  "bn-query": bnQuery,
};
