import { testKind } from "./laws.js";
import { assertInTenths } from "./tenths.js";

testKind("forward", assertInTenths);
testKind("backward", assertInTenths);
testKind("viterbi", assertInTenths);
