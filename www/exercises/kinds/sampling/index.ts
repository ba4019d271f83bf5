import { gibbsStep } from "./gibbs-step.js";
import { importance } from "./importance.js";
import { metropolisStep } from "./metropolis-step.js";
import { rejection } from "./rejection.js";

export const sampling = { rejection, importance, "metropolis-step": metropolisStep, "gibbs-step": gibbsStep };
