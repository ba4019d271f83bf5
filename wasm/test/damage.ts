/** The ways in which an argument, or any part of one, can be wrong. */

const GONE = Symbol("gone");

function cyclic(value) {
  const holder = Array.isArray(value) ? [...value] : { ...Object(value) };
  holder[Array.isArray(value) ? 0 : (Object.keys(holder)[0] ?? "self")] = holder;
  return holder;
}

const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
const isRecord = (value) => typeof value === "object" && value !== null && !isList(value);

/** By kind: what may stand in for a value. */
export const damages = {
  missing: (value) => [GONE, null, isList(value) ? [] : isRecord(value) ? {} : ""],
  "wrong type": (value) => [
    typeof value === "string" ? 7 : "seven",
    true,
    [value],
    { value },
    () => 1,
    Symbol("s"),
    new Map(),
    new Float64Array(2),
  ],
  NaN: (value) => [Number.NaN, ...(isList(value) ? [new Float64Array(value.length).fill(Number.NaN)] : [])],
  negative: (value) => [-1, -0.5, 0, -Infinity, ...(isList(value) ? [new Int32Array(value.length).fill(-7)] : [])],
  ragged: (value) => (isList(value) ? [value.slice(1), [...value, value[0]], [...value, undefined]] : [0.5, 5e-324]),
  huge: (value) => [
    2 ** 31,
    2 ** 53,
    1e154,
    -1e308,
    1e308,
    Infinity,
    10n ** 30n,
    isList(value) ? new Array(2 ** 32 - 1) : "x".repeat(100_000),
    nested(100),
  ],
  cyclic: (value) => [cyclic(value)],
  ["__proto__"]: (value) => [
    "__proto__",
    "constructor",
    { ...(isRecord(value) && value), ["__proto__"]: { polluted: true } },
  ],
};

/** The keys that lead to each part of a value. A list is entered at one item, which is drawn. */
export function placesIn(value, draw): (string | number)[][] {
  const keys =
    Array.isArray(value) && value.length > 0 ? [draw(value.length)] : isRecord(value) ? Object.keys(value) : [];
  return [[], ...keys.flatMap((key) => placesIn(value[key], draw).map((place) => [key, ...place]))];
}

export const partAt = (value, place) => place.reduce((part, key) => part?.[key], value);

/** A copy that shares all but the way to the place. */
export function replaced(value, [key, ...rest], replacement) {
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (rest.length > 0) copy[key] = replaced(value?.[key], rest, replacement);
  else if (replacement === GONE) delete copy[key];
  else copy[key] = replacement;
  return copy;
}
