import type { Notation } from "../../wasm/src/text/read-input.js";
import type { Messages, Words } from "./words.js";

export const workbench = {
  model: { en: "Model", zh: "模型" },
  operation: { en: "Operation", zh: "运算" },
  result: { en: "Result", zh: "结果" },
  share: { en: "Take it away", zh: "分享与导出" },
  startFrom: { en: "Start from", zh: "起点" },
  pickExample: { en: "An example…", zh: "选一个示例…" },
  formats: { en: "JSON, BIF, XMLBIF, NET, XDSL or UAI", zh: "JSON、BIF、XMLBIF、NET、XDSL 或 UAI" },
  picture: { en: "Picture", zh: "图形" },
  text: { en: "Text", zh: "文本" },
  back: { en: "Back to the work before", zh: "回到先前的内容" },
  saveModel: { en: "Save model", zh: "保存模型" },
  largeFile: {
    en: "The workbench edits files of up to {0} MiB. Use a script for a larger one.",
    zh: "工作台最多能编辑 {0} MiB 的文件。更大的文件请用脚本处理。",
  },
  onThisModel: { en: "On this model", zh: "适用于当前模型" },
  withoutModel: { en: "Without a model", zh: "不需要模型" },
  onOtherModels: { en: "On other types of model", zh: "适用于其他类型的模型" },
  modelUnused: { en: "This operation does not use the model above.", zh: "这项运算不使用上面的模型。" },
  otherType: { en: "{0} takes another type of model: {1}.", zh: "{0} 需要其他类型的模型：{1}。" },
  openExample: { en: "Open an example", zh: "打开示例" },
  more: { en: "More options ({0})", zh: "更多选项（{0} 项）" },
  moreSet: { en: "More options ({1} of {0} set)", zh: "更多选项（共 {0} 项，已设置 {1} 项）" },
  byDefault: { en: "Default", zh: "默认" },
  yes: { en: "Yes", zh: "是" },
  no: { en: "No", zh: "否" },
  empty: { en: "Fill this in.", zh: "请填写此项。" },
  noResult: {
    en: "The result will appear once the model suits the operation.",
    zh: "模型与运算相符后，这里会显示结果。",
  },
  stopped: { en: "Stopped. Change any field to run again.", zh: "已停止。修改任意一项即可重新运行。" },
  cut: {
    en: "Only the start is shown. The saved result has it all.",
    zh: "这里只显示开头部分，保存的结果中有完整内容。",
  },
  useModel: { en: "Open this model", zh: "打开这个模型" },
  saveResult: { en: "Save result", zh: "保存结果" },
  link: { en: "Link", zh: "链接" },
  snippet: { en: "Snippet for a page", zh: "网页代码片段" },
  script: { en: "Node script", zh: "Node 脚本" },
  copy: { en: "Copy", zh: "复制" },
  save: { en: "Save", zh: "保存" },
  linkHint: {
    en: "The link itself holds the model and every field. Nothing is stored on a server.",
    zh: "模型和各项输入都包含在链接本身之中，不会存到任何服务器上。",
  },
  localLink: {
    en: "This link leads to a copy of the site on this computer. On any other copy, put the part from # onwards after workbench.html.",
    zh: "这个链接指向本机上的网站副本。要在其他副本上打开，请把从 # 开始的部分接在 workbench.html 之后。",
  },
  tooLarge: {
    en: "This is too large for a link, and will not survive a reload. Save the model or the script instead.",
    zh: "内容太多，无法放进链接，刷新页面后也不会保留。请改为保存模型或脚本。",
  },
  notReady: {
    en: "This will appear once the model and the fields can be read.",
    zh: "模型和各项输入都能正确读取后，这里才会显示内容。",
  },
  figureHint: {
    en: "Paste this into any page, with pgmkit.elements.js beside it. The figure takes the model and its input, and uses its own defaults for the other options.",
    zh: "把它粘贴到任意网页中，并把 pgmkit.elements.js 放在同一目录下。图示沿用模型及其输入，其他选项则取图示自己的默认值。",
  },
  moduleHint: {
    en: "No figure shows this operation, so the snippet prints its result. Unpack pgmkit.tgz beside the page, and open the page from a web server.",
    zh: "没有图示能展示这项运算，所以代码片段会直接打印结果。请把 pgmkit.tgz 解压到网页所在的目录，并通过网页服务器打开。",
  },
  scriptHint: {
    en: "Run npm install ./pgmkit.tgz once, and then run this file with node.",
    zh: "先运行一次 npm install ./pgmkit.tgz，再用 node 运行这个文件。",
  },
  downloads: { en: "Get the downloads.", zh: "前往下载。" },
  damagedLink: {
    en: "This link is damaged, and may have been cut short. Ask for it again. An example is shown in its place.",
    zh: "链接已损坏，可能是被截断了，请重新索取。下面显示的是一个示例。",
  },
  newerLink: {
    en: "This link was made by a newer version of the site. Open it there, or update this copy.",
    zh: "这个链接由更新版本的网站生成。请在那里打开，或更新本副本。",
  },
  dismiss: { en: "Go on without it", zh: "不打开它，继续" },
} satisfies Messages;

/** How to type an input, where that needs saying. */
export const notations: Partial<Record<Notation, Words>> = {
  model: { en: "A model, in any format", zh: "任意格式的模型" },
  numbers: { en: "Numbers, with commas between", zh: "数字，用逗号分隔" },
  names: { en: "Names, with commas between", zh: "名称，用逗号分隔" },
  pairs: { en: "Such as A=yes, B=no", zh: "例如 A=是, B=否" },
  arcs: { en: "Such as A -> B, C -> B", zh: "例如 A -> B, C -> B" },
  sequence: { en: "A list. Write ? for a missing one", zh: "一个列表，缺失值写作 ?" },
  sequences: { en: "One sequence on each line", zh: "每行一个序列" },
  sentences: { en: "One sentence on each line, with spaces between its tokens", zh: "每行一个句子，词之间用空格分隔" },
  documents: { en: "One document on each line", zh: "每行一篇文档" },
  table: { en: "CSV, with a header", zh: "带表头的 CSV" },
  density: { en: "A formula in x, y and z", zh: "关于 x、y、z 的公式" },
  json: { en: "JSON", zh: "JSON" },
};
