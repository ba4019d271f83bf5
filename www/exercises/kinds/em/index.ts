export const em = {};
