import { gaussianNaiveBayes } from "./gaussian-naive-bayes.js";
import { naiveBayes } from "./naive-bayes.js";
import { naiveBayesFit } from "./naive-bayes-fit.js";

export const classifiers = {
  "naive-bayes-fit": naiveBayesFit,
  "naive-bayes": naiveBayes,
  "gaussian-naive-bayes": gaussianNaiveBayes,
};
