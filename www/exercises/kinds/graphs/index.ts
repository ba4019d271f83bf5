import { cliques } from "./cliques.js";
import { dSeparation } from "./d-separation.js";
import { equivalenceClass } from "./equivalence-class.js";
import { fillIn } from "./fill-in.js";
import { markovBlanket } from "./markov-blanket.js";
import { moralGraph } from "./moral-graph.js";

export const graphs = {
  "d-separation": dSeparation,
  "markov-blanket": markovBlanket,
  "equivalence-class": equivalenceClass,
  cliques,
  "moral-graph": moralGraph,
  "fill-in": fillIn,
};
