import { absorption } from "./absorption.js";
import { chainSteps } from "./chain-steps.js";
import { stationary } from "./stationary.js";

export const chains = { "chain-steps": chainSteps, stationary, absorption };
