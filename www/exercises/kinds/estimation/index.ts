import { betaUpdate } from "./beta-update.js";
import { dirichletUpdate } from "./dirichlet-update.js";
import { normalUpdate } from "./normal-update.js";

export const estimation = {
  "beta-update": betaUpdate,
  "dirichlet-update": dirichletUpdate,
  "normal-update": normalUpdate,
};
