import type { Verdict } from "../../wasm/src/types.js";
import type { Messages, Words } from "./words.js";

export const exercise = {
  label: { en: "Exercise", zh: "练习" },
  number: { en: "Problem\u00a0{0}", zh: "第 {0} 题" },
  level: { en: "Level\u00a0{0}", zh: "难度 {0}" },
  graph: { en: "The network. Its arcs: {0}", zh: "网络结构。有向边：{0}" },
  edgesOfGraph: { en: "The graph. Its edges: {0}", zh: "图结构。各条边：{0}" },
  bareGraph: { en: "A graph with no edges. Its nodes: {0}", zh: "没有边的图。节点：{0}" },
  otherEnd: { en: "From {0}: now pick the other end.", zh: "已选 {0}，请再选另一端。" },
  emptySet: { en: "none", zh: "没有" },
  comma: { en: ",", zh: "，" },
  choose: { en: "Choose…", zh: "请选择…" },
  none: { en: "none of these", zh: "都不是" },
  typing: {
    en: "Type numbers as 0.25, 1/4 or 25%. Three significant digits are enough.",
    zh: "可以写成 0.25、1/4 或 25%，保留三位有效数字即可。",
  },
  check: { en: "Check", zh: "检查" },
  hint: { en: "Hint", zh: "提示" },
  nextHint: { en: "Next hint", zh: "再给个提示" },
  solution: { en: "Solution", zh: "解答" },
  showSolution: { en: "Show solution", zh: "查看解答" },
  hideSolution: { en: "Hide solution", zh: "收起解答" },
  newProblem: { en: "New problem", zh: "换一题" },
  previousProblem: { en: "Previous problem", zh: "上一题" },
  firstSlip: { en: "First slip: {0}", zh: "第一处错误：{0}" },
  nothingTyped: { en: "Fill in a cell first.", zh: "请先填写至少一个空。" },
  attemptFirst: {
    en: "Check an answer of your own first. The solution opens after that.",
    zh: "请先自己作答并检查一次，然后就能查看解答。",
  },
  score: { en: "{0} of {1}.", zh: "得分 {0} / {1}。" },
  allRight: { en: "All correct.", zh: "全部正确。" },
  slipAt: { en: "The first slip is at {0}.", zh: "第一处错误在 {0}。" },
  following: {
    en: "Cells that follow from your own numbers keep their marks.",
    zh: "按你自己的数值正确推出的各步照常得分。",
  },
  unreadable: { en: "Not understood: {0}.", zh: "有 {0} 个空无法识别。" },
  blank: { en: "Still blank: {0}.", zh: "还有 {0} 个空未填。" },
  changed: { en: "Check again to mark your changes.", zh: "答案已修改，请重新检查。" },
  nothingLeft: { en: "No cell needs a hint.", zh: "每个空都已做对，不需要提示了。" },
  startHere: { en: "Work on {0} next.", zh: "接下来先求 {0}。" },
} satisfies Messages;

export const howToPick = {
  nodes: { en: "Click nodes to pick them.", zh: "点击节点即可选中。" },
  edges: { en: "Click two nodes, or a line, to pick an edge.", zh: "点击两个节点或一条线，即可选中一条边。" },
  arcs: { en: "Click a line to turn it, or a tail and then a head.", zh: "点击连线切换方向，或先点起点再点终点。" },
} satisfies Messages;

export const nodeRoles = {
  query: { en: "asked about", zh: "所问的变量" },
  observed: { en: "observed", zh: "已观测" },
  removed: { en: "already removed", zh: "已删去" },
} satisfies Messages;

export const verdictNames: Record<Verdict, Words> = {
  right: { en: "Right", zh: "正确" },
  follows: { en: "Follows", zh: "推算无误" },
  wrong: { en: "Wrong", zh: "错误" },
  unreadable: { en: "Unclear", zh: "无法识别" },
};
