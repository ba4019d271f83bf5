import { backward } from "./backward.js";
import { baumWelch } from "./baum-welch.js";
import { filter } from "./filter.js";
import { forward } from "./forward.js";
import { hmmCounts } from "./hmm-counts.js";
import { kalman } from "./kalman.js";
import { logViterbi } from "./log-viterbi.js";
import { pathProbability } from "./path-probability.js";
import { smooth } from "./smooth.js";
import { viterbi } from "./viterbi.js";

export const sequences = {
  forward,
  backward,
  viterbi,
  filter,
  smooth,
  "path-probability": pathProbability,
  "log-viterbi": logViterbi,
  "hmm-counts": hmmCounts,
  "baum-welch": baumWelch,
  kalman,
};
