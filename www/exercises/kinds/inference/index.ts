import { elimination } from "./elimination.js";

export const inference = { elimination };
