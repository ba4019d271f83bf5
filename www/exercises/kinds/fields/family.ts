/** What the exercises on pairwise Markov random fields share. */
import type { Factor, MarkovNetModel } from "../../../../wasm/src/types.js";
import type { Dice } from "../../dice.js";
import type { Given, Scenario, Working } from "../../kind.js";
import { bothNames, chineseOf } from "../../names.js";
import { assignments, words as common, listed, roleIn } from "../networks/family.js";

/** The edges, the query and the observed variables, by their letters. */
export type FieldPlan = readonly [edges: string, query: string, observed: string];

type Form = "values" | "energies";

const stories = [
  {
    text: {
      en: "Each of these friends will vote yes or no. Those who talk to each other tend to agree.",
      zh: "几位朋友各自要投赞成票或反对票。常在一起交谈的人，意见往往一致。",
    },
    names: ["Ann 小安", "Ben 小本", "Cai 小蔡", "Dev 小戴"],
    states: ["yes 赞成", "no 反对"],
  },
  {
    text: {
      en: "Each plot of an orchard is healthy or diseased. Plots that touch tend to be alike.",
      zh: "果园的每个地块或者健康，或者染病。相邻的地块，状况往往相同。",
    },
    names: ["North 北区", "East 东区", "South 南区", "West 西区"],
    states: ["healthy 健康", "sick 染病"],
  },
  {
    text: {
      en: "Each of these tiny magnets points up or down. Neighbours tend to line up.",
      zh: "每个小磁针或者朝上，或者朝下。相邻的磁针倾向于同向排列。",
    },
    names: ["A 甲", "B 乙", "C 丙", "D 丁"],
    states: ["up 上", "down 下"],
  },
];

const energiesOf = { en: "Energies of {0}", zh: "{0} 的能量" };

/** Agreeing is favoured. The two ways to disagree differ, so that reading the table by column gives another number. */
function drawFactor(dice: Dice, form: Form, scope: string[]): Factor {
  const [agree, differ] =
    form === "energies"
      ? [dice.several([-1.5, -1, -0.5], 2), dice.several([0, 0.5, 1], 2)]
      : [dice.several([4, 5, 6, 8], 2), dice.several([1, 2, 3], 2)];
  return { scope, [form]: [agree[0], ...differ, agree[1]] };
}

export function drawField(dice: Dice, plans: readonly FieldPlan[], form: Form = "values"): Scenario<MarkovNetModel> {
  const story = dice.pick(stories);
  const [edges, query, observed] = dice.pick(plans);
  const names = story.names.slice(0, [..."ABCD"].findLastIndex((letter) => edges.includes(letter)) + 1).map(bothNames);
  const states = story.states.map(bothNames);
  const named = (letters: string) => [...letters].map((letter) => names["ABCD".indexOf(letter)].en);
  const model: MarkovNetModel = {
    type: "markov-net",
    variables: names.map(({ en }) => ({ name: en, states: states.map((state) => state.en) })),
    factors: edges.split(" ").map((edge) => drawFactor(dice, form, named(edge))),
  };
  const evidence = Object.fromEntries(named(observed).map((name) => [name, dice.pick(states).en]));
  const input = { query: named(query)[0], evidence };
  return { story: story.text, chinese: chineseOf([...names, ...states]), model, input };
}

export function fieldGivens({ model, input, say }: Working<MarkovNetModel>): Given[] {
  const names = model.variables.map(({ name }) => name);
  const { states = [] } = model.variables[0];
  const tables = model.factors.map(({ scope, values, energies }, i): Given => {
    const numbers = (values ?? energies) as number[];
    const symbol = `φ${"₁₂₃₄"[i]}(${scope.join(", ")})`;
    return {
      type: "table",
      caption: energies ? say(energiesOf, symbol) : symbol,
      rows: states.map((state) => [`${scope[0]} = ${state}`]),
      columns: states.map((state) => `${scope[1]} = ${state}`),
      entries: [numbers.slice(0, 2), numbers.slice(2)],
    };
  });
  const graph: Given = {
    type: "graph",
    nodes: names.map((name) => ({ name, role: roleIn(input, name) })),
    arcs: [],
    edges: model.factors.map(({ scope }) => [names.indexOf(scope[0]), names.indexOf(scope[1])]),
  };
  return [graph, ...tables, ...listed(say(common.evidence), assignments(model, input.evidence))];
}
