import type { Messages } from "./words.js";

export const homeworkFaults = {
  notLink: {
    en: 'This is not a homework link. One looks like "homework.html?problems=…".',
    zh: "这不是作业链接。作业链接形如“homework.html?problems=…”。",
  },
  missing: {
    en: 'The link has no "{0}", so it was probably cut short. Copy the whole of it again.',
    zh: "链接中缺少“{0}”，可能是被截断了。请重新复制完整的链接。",
  },
  damaged: {
    en: 'The link is damaged: its "{0}" has "{1}". Copy it again, with nothing added.',
    zh: "链接已损坏：其中的“{0}”含有“{1}”。请重新复制，不要带上多余的字符。",
  },
  repeated: {
    en: 'The link has "{0}" more than once. Copy one link alone.',
    zh: "链接中的“{0}”出现了不止一次。请只复制一条链接。",
  },
  newerFormat: {
    en: "The link is in format {0}, and this release reads up to format {1}. Open it in a newer release.",
    zh: "链接的格式版本是 {0}，而当前版本最高只能读取 {1}。请用更新的版本打开。",
  },
  newerGenerator: {
    en: "This homework needs version {0} of the generators, and this release has up to version {1}. Open it in a newer release.",
    zh: "这份作业需要第 {0} 版出题程序，而当前最高只有第 {1} 版。请用更新的版本打开。",
  },
  unknownKind: {
    en: 'There is no kind of exercise called "{0}". It is mistyped, or comes from a newer release.',
    zh: "没有名为“{0}”的题型。可能是拼写有误，或来自更新的版本。",
  },
  noProblems: { en: "The homework has no problems. Add at least one.", zh: "作业里还没有题目。请至少添加一道。" },
  tooMany: {
    en: "The homework has {0} problems, and the limit is {1}. Remove some.",
    zh: "作业共有 {0} 道题，上限是 {1} 道。请减少一些。",
  },
  badTitle: { en: "The title must be text of at most {0} characters.", zh: "标题必须是不超过 {0} 个字符的文本。" },
  noEngine: {
    en: 'The first argument must be the engine. Pass what "await load()" gives.',
    zh: "第一个参数必须是引擎。请传入“await load()”的结果。",
  },
} satisfies Messages;

export const worksheet = {
  worksheet: { en: "Worksheet", zh: "练习卷" },
  key: { en: "Answer key", zh: "参考答案" },
  keyTo: { en: "{0}: answer key", zh: "{0}（参考答案）" },
  facts: { en: "Seed {0} · Generator {1} · Marks: {2}", zh: "种子 {0} · 出题程序第 {1} 版 · 满分 {2}" },
  problemFacts: { en: "Level {0} · Marks: {1}", zh: "难度 {0} · {1} 分" },
  name: { en: "Name", zh: "姓名" },
  date: { en: "Date", zh: "日期" },
  score: { en: "Score", zh: "得分" },
  instructions: {
    en: "Each answer is worth one mark. Three significant digits are enough.",
    zh: "每空 1 分，保留三位有效数字即可。",
  },
  onPaper: {
    en: "Where names are listed, circle those that you choose. Beside a graph, list the edges or arcs, or draw them in.",
    zh: "列出选项的空，请圈出所选项。旁边有图的空，可以写出各条边，也可以直接画在图上。",
  },
  working: { en: "Working", zh: "解题过程" },
  labelled: { en: "{0}: {1}", zh: "{0}：{1}" },
  comma: { en: ", ", zh: "、" },
  nodes: { en: "Nodes", zh: "节点" },
  arcs: { en: "Arcs", zh: "有向边" },
  edges: { en: "Edges", zh: "无向边" },
  shaded: { en: "Shaded", zh: "带阴影的节点" },
  oneOf: { en: "(one of: {0})", zh: "（选一个：{0}）" },
  anyOf: { en: "(any of: {0}; or none)", zh: "（可多选或不选：{0}）" },
  listArcs: { en: "(list the arcs, if any)", zh: "（列出有向边，可以没有）" },
  listEdges: { en: "(list the edges, if any)", zh: "（列出无向边，可以没有）" },
  none: { en: "none", zh: "无" },
} satisfies Messages;

export const homework = {
  opened: { en: "Homework link", zh: "作业链接" },
  paste: {
    en: "Paste the link that your teacher gave you. It works here even if it names another copy of the site.",
    zh: "请粘贴老师给的链接。即使链接指向本站的另一个副本，也能在这里打开。",
  },
  open: { en: "Open", zh: "打开" },
  total: { en: "Total: {0} of {1}", zh: "总分：{0} / {1}" },
  best: { en: "Each problem counts its best marks so far.", zh: "每道题按目前的最高得分计。" },
  problems: { en: "Problems", zh: "题目" },
  drawing: { en: "Drawing the problems…", zh: "正在出题…" },
} satisfies Messages;

export const teachers = {
  choose: { en: "Choose the problems", zh: "选题" },
  kind: { en: "Kind", zh: "题型" },
  level: { en: "Level", zh: "难度" },
  count: { en: "How many", zh: "题数" },
  row: { en: "Row {0}", zh: "第 {0} 行" },
  remove: { en: "Remove row {0}", zh: "删除第 {0} 行" },
  add: { en: "Add a row", zh: "添加一行" },
  addLesson: { en: "Add all of a lesson's kinds…", zh: "添加某一课的全部题型…" },
  title: { en: "Title (optional)", zh: "标题（可不填）" },
  seed: { en: "Seed", zh: "种子" },
  reseed: { en: "New numbers", zh: "换一组数" },
  solutions: { en: "Solutions on the homework page", zh: "作业页面上的解答" },
  afterAttempt: { en: "Shown after an attempt", zh: "作答后可查看" },
  never: { en: "Not shown", zh: "不显示" },
  share: { en: "Share the link", zh: "分享链接" },
  copy: { en: "Copy the link", zh: "复制链接" },
  copied: { en: "Copied.", zh: "已复制。" },
  notCopied: {
    en: "The text is selected. Copy it with the keyboard or the menu.",
    zh: "文本已选中，请用快捷键或菜单复制。",
  },
  tryIt: { en: "Open as a student", zh: "以学生身份打开" },
  localLink: {
    en: "This address works only on this computer. Students who have their own copy of the site can paste it into their Homework page.",
    zh: "这个地址只能在本机打开。学生如果有本站的副本，可以把它粘贴到自己的“作业”页面中。",
  },
  paper: { en: "Or print it", zh: "或者打印出来" },
  print: { en: "Print", zh: "打印" },
  markdown: { en: "Save as Markdown", zh: "保存为 Markdown" },
} satisfies Messages;
