import { backward } from "./backward.js";
import { forward } from "./forward.js";
import { viterbi } from "./viterbi.js";

export const sequences = { forward, backward, viterbi };
