/** A list that is safe to walk. One with a hole can be vast at no cost to its maker, and is left for the engine to refuse. */
export const isFullList = (value: unknown): value is unknown[] => Array.isArray(value) && !value.includes(undefined);
