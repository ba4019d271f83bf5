import type { Messages } from "./words.js";

export const chain = {
  label: { en: "Markov chain", zh: "马尔可夫链" },
  question: { en: "Question", zh: "问题" },
  matrixOf: { en: "Matrix of", zh: "转移矩阵" },
  move: { en: "move {0}", zh: "第 {0} 次转移" },
  repeatedMove: { en: "move {0} of every {1}", zh: "每 {1} 次转移中的第 {0} 次" },
  otherMoves: { en: "all other moves", zh: "其余各次转移" },
  tooLargeToList: { en: "The matrix is too large to list here.", zh: "矩阵太大，这里不再列出。" },
  moreRows: { en: "… and {0} more", zh: "……另有 {0} 项" },
  noWorking: {
    en: "The arithmetic is too long, or its numbers too extreme, to write out. The answers are complete.",
    zh: "算式太长或数值过于极端，无法逐一写出，但结果是完整的。",
  },

  step: { en: "Step", zh: "步" },
  steps: { en: "Steps", zh: "步数" },
  atStep: { en: "Step {0}", zh: "第 {0} 步" },
  probability: { en: "Probability", zh: "概率" },
  history: {
    en: "The probability of each state at each step. Dotted lines are the long run.",
    zh: "各状态在每一步的概率。虚线是长期比例。",
  },
  shares: { en: "Each state, against the long run", zh: "各状态与长期比例的对比" },
  longRun: { en: "Long run", zh: "长期比例" },

  irreducible: { en: "Irreducible", zh: "不可约" },
  reducible: { en: "Reducible", zh: "可约" },
  aperiodic: { en: "Aperiodic", zh: "非周期" },
  periodic: { en: "Period {0}", zh: "周期为 {0}" },
  reversible: { en: "Detailed balance", zh: "满足细致平衡" },
  irreversible: { en: "No detailed balance", zh: "不满足细致平衡" },
  oneStationary: { en: "There is one stationary distribution.", zh: "平稳分布是唯一的。" },
  severalStationary: {
    en: "Each of the {0} closed classes has a stationary distribution, and any mixture of them is stationary too.",
    zh: "{0} 个闭类各有一个平稳分布，它们的任意混合也是平稳分布。",
  },
  converges: { en: "The chain converges to it from any start.", zh: "无论从哪里出发，链都收敛到它。" },
  dependsOnStart: { en: "The start decides which one the chain converges to.", zh: "收敛到哪一个，取决于初始分布。" },
  cycles: {
    en: "The distribution may cycle for ever, but its average over time converges.",
    zh: "状态分布可能一直循环，但它对时间的平均是收敛的。",
  },
  byCycle: { en: "A step here is one whole cycle of the schedule.", zh: "这里的一步指转移矩阵的一整个循环。" },
  classes: { en: "Classes", zh: "互通类" },
  closedClass: { en: "closed, with period {0}", zh: "闭类，周期为 {0}" },
  absorbing: { en: "absorbing", zh: "吸收态" },
  transient: { en: "transient", zh: "非常返" },
  stationaryTable: { en: "Stationary distributions", zh: "平稳分布" },
  returnTime: { en: "Return time", zh: "平均返回时间" },

  stopAt: { en: "Stop at", zh: "停止于" },
  closedClasses: { en: "Any closed class", zh: "任一闭类" },
  nothingTransient: {
    en: "Every state is already at a stop. Choose some of them, to see how long the others take to get there.",
    zh: "每个状态都已经是终点。请选择其中一部分状态，看看从其余状态出发要走多久才能到达。",
  },
  absorptionTable: { en: "Where the chain stops, and when", zh: "链在何处、何时停止" },
  fromInitial: { en: "From p₀ (initial)", zh: "从初始分布出发" },
  from: { en: "From {0}", zh: "从 {0} 出发" },
  endsIn: { en: "Ends in {0}", zh: "止于 {0}" },
  never: { en: "Never stops", zh: "永不停止" },
  expectedSteps: { en: "Mean steps", zh: "期望步数" },

  length: { en: "Length", zh: "长度" },
  anotherWalk: { en: "Another walk", zh: "再走一次" },
  ofSteps: { en: "In {0} steps", zh: "{0} 步中的比例" },
  walkSoFar: { en: "The walk so far: {0}", zh: "已走过的路径：{0}" },

  sequences: { en: "Sequences", zh: "状态序列" },
  sequencesHint: {
    en: "One on each line, with commas or spaces between states, or none between letters. Write ? for a missing one.",
    zh: "每行一个序列。状态之间用逗号或空格分隔，单个字的状态可以连写。缺失的状态写作 ?。",
  },
  order: { en: "Order", zh: "阶数" },
  pseudocount: { en: "Pseudocount", zh: "伪计数" },
  drawSequence: { en: "Draw from the model", zh: "从模型中抽取" },
  adopt: { en: "Use the fit as the model", zh: "用估计结果替换模型" },
  counts: { en: "Moves counted", zh: "转移次数" },
  fitted: { en: "Fitted transitions", zh: "估计的转移概率" },
  logLikelihood: { en: "Log-likelihood", zh: "对数似然" },
} satisfies Messages;

export const chainTabs = {
  distribution: { en: "Step by step", zh: "逐步演化" },
  stationary: { en: "Stationary", zh: "平稳分布" },
  absorption: { en: "Absorption", zh: "吸收" },
  walk: { en: "A walk", zh: "随机游走" },
  fit: { en: "Fitting", zh: "参数估计" },
} satisfies Messages;
