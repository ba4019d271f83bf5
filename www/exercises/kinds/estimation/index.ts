export const estimation = {};
