export const logLinear = {};
