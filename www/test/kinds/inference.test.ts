import { testKind } from "./laws.js";
import { assertInTenths } from "./tenths.js";

testKind("elimination", assertInTenths);
