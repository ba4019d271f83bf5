import { testKind } from "./laws.js";
import { assertInTenths } from "./tenths.js";

testKind("bn-query", assertInTenths);
