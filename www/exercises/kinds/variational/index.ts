export const variational = {};
