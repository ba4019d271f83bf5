import { gibbsStep } from "./gibbs-step.js";

export const sampling = { "gibbs-step": gibbsStep };
