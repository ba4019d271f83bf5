import type { Messages } from "./words.js";

export const taskNames = {
  "parts-of-speech": { en: "Parts of speech", zh: "词性标注" },
  entities: { en: "Named entities", zh: "命名实体识别" },
  segmentation: { en: "Chinese words", zh: "中文分词" },
} satisfies Messages;

/** The tags of the samples. */
export const tagMeanings = {
  "parts-of-speech": {
    en: "ADJ adjective, ADP preposition, ADV adverb, AUX auxiliary, CONJ conjunction, DET determiner, NUM number, PRON pronoun, PUNCT punctuation.",
    zh: "ADJ 形容词，ADP 介词，ADV 副词，AUX 助动词，CONJ 连词，DET 限定词，NOUN 名词，NUM 数词，PRON 代词，PUNCT 标点，VERB 动词。",
  },
  entities: {
    en: "B begins a name, I continues it, and O is outside any. PER is a person, LOC a place and ORG an organisation.",
    zh: "B 是实体的开头，I 是实体的后续部分，O 不属于任何实体。PER 是人名，LOC 是地名，ORG 是机构名。",
  },
  segmentation: {
    en: "A character is the beginning (B), middle (M) or end (E) of a word, or a single word (S).",
    zh: "每个字是词首（B）、词中（M）、词尾（E），或者单字成词（S）。",
  },
} satisfies Messages;

export const formats = {
  "parts-of-speech": {
    en: "One sentence on each line, as word/TAG with spaces between.",
    zh: "每行一句，写成“词/标签”，用空格隔开。",
  },
  entities: {
    en: "One sentence on each line, with names written as New/B-LOC York/I-LOC. Other words need no tag.",
    zh: "每行一句，实体写成 New/B-LOC York/I-LOC 的形式，其他词不必加标签。",
  },
  segmentation: {
    en: "One sentence on each line, with spaces between its words.",
    zh: "每行一句，词与词之间用空格隔开。",
  },
} satisfies Messages;

export const tagger = {
  label: { en: "Tagging with an HMM and a CRF", zh: "用 HMM 和 CRF 做序列标注" },
  credit: {
    en: "A small sample written for pgmkit. Its tags are model-labelled.",
    zh: "为 pgmkit 编写的小样本，标签由模型标注。",
  },
  task: { en: "Task", zh: "任务" },
  sentence: { en: "Sentence", zh: "句子" },
  typeOne: { en: "Type a sentence", zh: "输入一个句子" },
  heldOut: { en: "Held out", zh: "测试句" },
  pickOne: { en: "Pick one…", zh: "选一句…" },
  stopped: {
    en: "Training was stopped. Change a setting to train again.",
    zh: "训练已停止。改动任一设置即可重新训练。",
  },

  taggings: { en: "The two taggings", zh: "两种标注结果" },
  reference: { en: "Label", zh: "参考" },
  unseenMark: { en: "unseen in training", zh: "训练时未见过" },
  differMark: { en: "the models disagree", zh: "两个模型不一致" },
  wrongMark: { en: "✗ differs from the label", zh: "✗ 与参考标签不同" },
  sureMark: { en: "% is the tag's probability, given the sentence", zh: "百分数是给定整句时该标签的概率" },
  impossible: {
    en: "The HMM gives every tagging of this sentence probability 0, because each needs a count that was 0. Raise the pseudocount.",
    zh: "这句话的每一种标注都要用到为 0 的计数，所以 HMM 给出的概率全是 0。请增大伪计数。",
  },

  why: { en: "Why “{0}” has its tags", zh: "“{0}”的标签从何而来" },
  pickHint: { en: "Pick any token in the sentence.", zh: "可以点选句中的任何一个字或词。" },
  hmmReasons: { en: "The HMM multiplies probabilities", zh: "HMM：概率相乘" },
  crfReasons: { en: "The CRF adds weights", zh: "CRF：权重相加" },
  emission: { en: "Emission of", zh: "发射" },
  after: { en: "Transition from {0}", zh: "从 {0} 转移而来" },
  before: { en: "Transition to {0}", zh: "转移到 {0}" },
  atStart: { en: "Starting the sentence", zh: "位于句首" },
  atEnd: { en: "Ending the sentence", zh: "位于句末" },
  tokenScore: { en: "Sum of the features", zh: "特征权重之和" },
  marginal: { en: "Probability, over all paths", zh: "概率（对所有路径求和）" },
  readAs: {
    en: "The HMM never saw “{0}”, and reads it as {1}.",
    zh: "HMM 没有见过“{0}”，把它当作 {1}。",
  },
  hmmHint: {
    en: "The HMM sees one symbol for each token, and its neighbours only through their tags. The CRF can weigh many overlapping features at once. In each row, the number in bold is the most favoured.",
    zh: "HMM 在每个位置只看到一个符号，只能通过标签间接了解前后文；CRF 则可以同时权衡许多相互重叠的特征。每行中加粗的是最占优的数。",
  },
  weightless: { en: "Features with no weight:", zh: "没有权重的特征：" },

  both: { en: "Both", zh: "共同" },
  amount: { en: "Training data", zh: "训练数据量" },
  pseudocount: { en: "Pseudocount", zh: "伪计数" },
  unknown: { en: "Unseen words", zh: "未登录词" },
  spelling: { en: "By spelling", zh: "按拼写分类" },
  pooled: { en: "All alike", zh: "归为一类" },
  l1: { en: "L1 penalty", zh: "L1 正则" },
  l2: { en: "L2 penalty", zh: "L2 正则" },
  token: { en: "The token", zh: "当前字词" },
  affixes: { en: "Affixes", zh: "前后缀" },
  shape: { en: "Shape", zh: "字符类型" },
  neighbours: { en: "Neighbours", zh: "前后字词" },
  pairs: { en: "Pairs", zh: "二元组合" },

  accuracy: { en: "Accuracy on held-out sentences ({0})", zh: "在 {0} 个测试句上的准确率" },
  allTokens: { en: "All tokens", zh: "全部字词" },
  unseenTokens: { en: "Unseen tokens", zh: "未见过的字词" },
  entityRecall: { en: "Entities: recall", zh: "实体召回率" },
  entityPrecision: { en: "Entities: precision", zh: "实体精确率" },
  wordRecall: { en: "Words: recall", zh: "分词召回率" },
  wordPrecision: { en: "Words: precision", zh: "分词精确率" },
  noneHeldOut: { en: "No sentence is held out, so there is no accuracy to show.", zh: "没有测试句，无法给出准确率。" },
  sizes: {
    en: "Sentences learned from: {0} of {1}. CRF weights that are not 0: {2}.",
    zh: "用于训练的句子：{0} 句（共 {1} 句）。CRF 的非零权重：{2} 个。",
  },
  impossibleHeldOut: {
    en: "Held-out sentences with probability 0 under the HMM: {0}. Their tokens count as wrong.",
    zh: "有 {0} 个测试句在 HMM 下的概率为 0，其中的字词都算作标错。",
  },

  steps: { en: "Viterbi, step by step", zh: "维特比算法的计算步骤" },
  trellisHint: {
    en: "Each cell is ln δ, the score of the best path that ends there. Point at one for its arithmetic.",
    zh: "每一格是 ln δ，即到这一格为止的最优路径的得分。指向某一格可查看算式。",
  },
  tooLong: { en: "This sentence is too long for its working to be written out.", zh: "句子太长，不再列出计算过程。" },

  text: { en: "Training text", zh: "训练文本" },
  divider: {
    en: "Sentences below a line of --- are held out. Without that line, every fifth is.",
    zh: "“---”这一行以下的句子留作测试。没有这一行时，每五句留出一句。",
  },
  goToLine: { en: "Go to line {0}", zh: "转到第 {0} 行" },
} satisfies Messages;

export const mistakes = {
  untagged: {
    en: "Line {0}: “{1}” needs a word, a slash and a tag, with no spaces between them.",
    zh: "第 {0} 行：“{1}”应写成“词/标签”，中间不加空格。",
  },
  runTogether: {
    en: "Line {0}: in “{1}”, a punctuation mark is stuck to the tag. Put a space before it.",
    zh: "第 {0} 行：“{1}”中的标点和标签连在了一起。请在标点前加空格。",
  },
  columns: {
    en: "Line {0}: the text began with one word and its tag on a line, but “{1}” is not such a pair.",
    zh: "第 {0} 行：文本开头是每行一个词加一个标签，但“{1}”不是这种形式。",
  },
  uncut: { en: "Line {0}: “{1}” has no spaces between its words.", zh: "第 {0} 行：“{1}”的词与词之间没有空格。" },
  strayTag: {
    en: "Line {0}: “{1}” has tags, but the first line has words alone. Write every line the same way.",
    zh: "第 {0} 行：“{1}”带有标签，而第一行只有词。请统一各行的写法。",
  },
  entityTag: {
    en: "Line {0}: “{1}” is not an entity's tag. Write O, or B- or I- before a type, as in B-PER.",
    zh: "第 {0} 行：“{1}”不是实体标签。请写 O，或在类型前加 B- 或 I-，如 B-PER。",
  },
  tagCase: {
    en: "Line {0}: the tag “{1}” was written “{2}” before. Write it one way.",
    zh: "第 {0} 行：标签“{1}”在前面写作“{2}”。请统一大小写。",
  },
  control: {
    en: "Line {0} has an invisible control character. Save the text as plain UTF-8.",
    zh: "第 {0} 行含有不可见的控制字符。请把文本另存为 UTF-8 纯文本。",
  },
  twoDividers: {
    en: "Line {0}: this is a second line of ---. Keep one, above the held-out sentences.",
    zh: "第 {0} 行：这是第二条“---”。请只在测试句之前保留一条。",
  },
  empty: { en: "There is no sentence to learn from.", zh: "没有可用于训练的句子。" },
  oneTag: {
    en: "Every token has the same tag, so there is nothing to learn.",
    zh: "所有字词的标签都相同，没有可学的内容。",
  },
  longText: { en: "The text has {0} characters, and the limit is {1}.", zh: "文本有 {0} 个字符，上限是 {1} 个。" },
  manyTokens: { en: "The text has {0} tokens, and the limit is {1}.", zh: "文本有 {0} 个字词，上限是 {1} 个。" },
  manyTags: { en: "The text has {0} different tags, and the limit is {1}.", zh: "文本有 {0} 种标签，上限是 {1} 种。" },
  longSentence: { en: "The sentence has {0} tokens, and the limit is {1}.", zh: "句子有 {0} 个字词，上限是 {1} 个。" },
} satisfies Messages;
