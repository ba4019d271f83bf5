import { bnQuery } from "./bn-query.js";

export const networks = { "bn-query": bnQuery };
