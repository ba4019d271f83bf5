import { elimination } from "./elimination.js";
import { sumProduct } from "./sum-product.js";

export const inference = { elimination, "sum-product": sumProduct };
