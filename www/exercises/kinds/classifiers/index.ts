export const classifiers = {};
