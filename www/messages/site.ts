import type { Messages } from "./words.js";

export const site = {
  skip: { en: "Skip to the content", zh: "跳到正文" },
  menu: { en: "Site", zh: "网站导航" },
  lessons: { en: "Lessons", zh: "课程" },
  workbench: { en: "Workbench", zh: "工作台" },
  progress: { en: "Progress", zh: "学习进度" },
  teachers: { en: "Teachers", zh: "教师" },
  embedding: { en: "Embed", zh: "嵌入与下载" },
  onThisPage: { en: "On this page", zh: "本页目录" },
  lessonNumber: { en: "Lesson {0} of {1}", zh: "第 {0} 课（共 {1} 课）" },
  prev: { en: "Previous lesson", zh: "上一课" },
  next: { en: "Next lesson", zh: "下一课" },
  solution: { en: "Solution", zh: "解答" },
  howToRun: { en: "How to run it.", zh: "如何运行？" },
  itPrints: { en: "It prints:", zh: "输出如下：" },
  needsScript: {
    en: "The figures and the exercises need JavaScript. The text can be read without it.",
    zh: "插图和练习需要启用 JavaScript，正文不受影响。",
  },
  noEngine: {
    en: "The engine could not be loaded. Check the connection, or that the whole zip was unpacked, and reload the page.",
    zh: "计算引擎加载失败。请检查网络连接，或确认压缩包已完整解压，然后刷新页面。",
  },
  private: {
    en: "Everything is computed on your device, and nothing leaves it.",
    zh: "所有计算都在你的设备上完成，数据不会离开设备。",
  },
  notices: { en: "Third-party licences", zh: "第三方许可" },
  readyOffline: { en: "The whole course is saved for use offline.", zh: "整套课程已保存，可以离线使用。" },
  notOffline: {
    en: "This browser could not save the course for use offline. The zip works without a connection.",
    zh: "浏览器未能保存课程，无法离线使用。可以改为下载压缩包。",
  },
  newRelease: { en: "A new version is ready. ", zh: "新版本已就绪。" },
  reload: { en: "Reload", zh: "刷新" },
  script: {
    en: "One script with the engine and every figure, for your own pages.",
    zh: "一个脚本，包含计算引擎和全部插图元素，可用于你自己的页面。",
  },
  tarball: {
    en: "The package, for Node scripts and bundlers.",
    zh: "软件包，供 Node 脚本和打包工具使用。",
  },
  zip: {
    en: "This whole site, with the two files above. Unpack it, and open index.html.",
    zh: "整个网站，含以上两个文件。解压后打开 index.html 即可。",
  },
} satisfies Messages;
