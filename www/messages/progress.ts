import type { Messages } from "./words.js";

export const progress = {
  choose: { en: "Kind of exercise, and level", zh: "题型与难度" },
  level: { en: "Level", zh: "难度" },
  named: { en: "{0}: {1}", zh: "{0}：{1}" },
  untried: { en: "not started", zh: "未开始" },
  started: { en: "started", zh: "已开始" },
  solved: { en: "{0} solved", zh: "已做对 {0} 题" },
  fullMarks: { en: "solved with full marks", zh: "已全部做对" },
  tally: { en: "{0} of {1} levels solved", zh: "已通过 {0} / {1} 关" },
  problemsSolved: { en: "Problems solved: {0}", zh: "共做对 {0} 题" },
  noExercises: { en: 'There are no exercises for the lesson "{0}".', zh: "课程“{0}”没有练习。" },
  export: { en: "Export progress", zh: "导出进度" },
  import: { en: "Import a file", zh: "导入文件" },
  imported: { en: "{0} has been merged with your progress.", zh: "已把 {0} 合并到你的进度中。" },
  importedUnsaved: {
    en: "{0} is shown here, but could not all be saved. Keep the file, to import it again.",
    zh: "已读入 {0}，但未能全部保存。请留好这个文件，以便再次导入。",
  },
  nothingNew: { en: "Everything in {0} is here already.", zh: "{0} 中的内容这里都已经有了。" },
  notImported: {
    en: "{0} was not imported, and your progress is unchanged. {1}",
    zh: "未能导入 {0}，你的进度没有改动。{1}",
  },
  saveUnread: { en: "Save a copy", zh: "保存副本" },
  reset: { en: "Reset…", zh: "清空…" },
  resetQuestion: { en: "Erase all your progress?", zh: "要清空全部进度吗？" },
  resetWarning: {
    en: "This erases every answer and mark in this browser, homework included. Only an exported file can bring them back.",
    zh: "这会删除此浏览器中的所有答案和得分，作业也包括在内。删除后只能用导出的文件恢复。",
  },
  cancel: { en: "Cancel", zh: "取消" },
  erase: { en: "Erase", zh: "清空" },
  wasReset: { en: "Your progress has been erased.", zh: "进度已清空。" },
} satisfies Messages;

export const troubles = {
  blocked: {
    en: "This browser is blocking storage, so your work will last only while this page is open. Export it before you leave, or allow this site to store data.",
    zh: "浏览器禁止了本地存储，你的作答只能保留到离开本页为止。请在离开前导出，或允许本站保存数据。",
  },
  full: {
    en: "The browser's storage is full, so your latest work is not saved. What was saved before is safe. Export your progress before you leave this page.",
    zh: "浏览器的存储空间已满，最新的作答未能保存，此前保存的内容不受影响。请在离开本页前导出进度。",
  },
  newer: {
    en: "Some progress was saved by a newer release of this site, and is left as it is (entries: {0}). Update the site to see it.",
    zh: "有 {0} 条进度是由本站更新的版本保存的，已原样保留。更新本站后即可查看。",
  },
  damaged: {
    en: "Some saved progress is damaged, and is left as it is (entries: {0}). The rest is shown, and new work is still saved.",
    zh: "有 {0} 条已保存的进度损坏了，已原样保留。其余进度照常显示，新的作答也会照常保存。",
  },
} satisfies Messages;

/** Why a file holds no progress that can be read. */
export const unreadable = {
  empty: { en: "The file is empty.", zh: "文件是空的。" },
  foreign: {
    en: "It is not a progress file. Choose one that Export progress made.",
    zh: "这不是进度文件。请选择用“导出进度”生成的文件。",
  },
  broken: {
    en: "It is cut short or has been edited, and is no longer valid JSON. Export it again.",
    zh: "文件不完整或被改动过，已不是有效的 JSON。请重新导出。",
  },
  badField: { en: "It is damaged at {0}. Export it again.", zh: "文件在 {0} 处损坏。请重新导出。" },
  newer: {
    en: "Its format is version {0}, and this site reads up to version {1}. Open it in a newer release of the site.",
    zh: "文件的格式版本是 {0}，而本站最高只能读取版本 {1}。请用本站更新的版本打开。",
  },
  large: { en: "It is over {0} MiB, which no progress file is.", zh: "文件超过 {0} MiB，不会是进度文件。" },
  unopened: { en: "The browser could not read it. Choose it again.", zh: "浏览器无法读取该文件。请重新选择。" },
  undecodable: {
    en: "It is not text in UTF-8. Choose the file as it was exported, or save it again as UTF-8.",
    zh: "它不是 UTF-8 编码的文本。请选择导出时的原文件，或将它另存为 UTF-8。",
  },
} satisfies Messages;
