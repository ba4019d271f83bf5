export const graphs = {};
