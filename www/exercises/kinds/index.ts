import type { AnyKind } from "../kind.js";
import { chains } from "./chains/index.js";
import { classifiers } from "./classifiers/index.js";
import { em } from "./em/index.js";
import { estimation } from "./estimation/index.js";
import { fields } from "./fields/index.js";
import { graphs } from "./graphs/index.js";
import { inference } from "./inference/index.js";
import { logLinear } from "./log-linear/index.js";
import { networks } from "./networks/index.js";
import { sampling } from "./sampling/index.js";
import { sequences } from "./sequences/index.js";
import { structure } from "./structure/index.js";
import { topics } from "./topics/index.js";
import { variational } from "./variational/index.js";

/**
 * The kinds of each version of the generators, from version 1. A released version may gain kinds, but what one of its
 * kinds draws or asks never changes: that takes a new version, which shares the kinds that stay as they are.
 */
export const versions: readonly Readonly<Record<string, AnyKind>>[] = [
  {
    ...estimation,
    ...chains,
    ...networks,
    ...graphs,
    ...classifiers,
    ...sequences,
    ...fields,
    ...logLinear,
    ...inference,
    ...sampling,
    ...variational,
    ...em,
    ...structure,
    ...topics,
  },
];
