import { crfPath } from "./crf-path.js";
import { softmax } from "./softmax.js";
import { softmaxGradient } from "./softmax-gradient.js";

export const logLinear = { softmax, "softmax-gradient": softmaxGradient, "crf-path": crfPath };
