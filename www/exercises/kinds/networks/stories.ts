import type { Words } from "../../../messages/words.js";

/** The parents of the variables A, B, C, … Each comes after its parents, so the first few make a network too. */
export const shapes = {
  chain: ["", "A", "B", "C", "D"],
  funnel: ["", "", "AB", "C", "C"],
  diamond: ["", "A", "A", "BC", "D"],
  kite: ["", "A", "", "BC", "B", "D"],
};

export type Shape = keyof typeof shapes;

/** Each variable makes its children likelier. */
export interface Story {
  text: Words;
  names: string[];
}

/** A seed picks by position, so version 1 can gain, lose or reorder none. */
export const stories: Record<Shape, readonly Story[]> = {
  chain: [
    {
      text: {
        en: "On a winter morning, one thing leads to another on the way to school.",
        zh: "冬天的早晨，上学路上的麻烦一环扣一环。",
      },
      names: ["Snow 下雪", "Ice 结冰", "Jam 堵车", "Late 迟到", "Scolded 挨批评"],
    },
    {
      text: {
        en: "A farmer traces how the weather works its way through to the market.",
        zh: "一位农民想弄清天气是怎样一步步影响到市场的。",
      },
      names: ["Heat 高温", "Drought 干旱", "PoorCrop 歉收", "Shortage 缺货", "PriceRise 涨价"],
    },
  ],
  funnel: [
    {
      text: {
        en: "A fever has two possible causes, and a doctor weighs them up.",
        zh: "发烧有两种可能的病因，医生需要作出判断。",
      },
      names: ["Flu 流感", "Tonsillitis 扁桃体炎", "Fever 发烧", "Headache 头痛", "Chills 发冷"],
    },
    {
      text: {
        en: "A power cut has two possible causes, and an engineer weighs them up.",
        zh: "停电有两种可能的原因，工程师需要作出判断。",
      },
      names: ["Storm 暴风雨", "Overload 过载", "Outage 停电", "Offline 断网", "Complaint 投诉"],
    },
  ],
  diamond: [
    {
      text: { en: "A holiday changes a town's day in more ways than one.", zh: "节假日会从不止一个方面影响一座小城。" },
      names: ["Holiday 假日", "Tourists 游客多", "Sale 促销", "Crowd 拥挤", "Queue 排队"],
    },
    {
      text: { en: "A deadline affects a student in more ways than one.", zh: "赶作业会从不止一个方面影响一名学生。" },
      names: ["Deadline 赶作业", "Coffee 喝咖啡", "Stress 紧张", "Sleepless 失眠", "Tired 疲倦"],
    },
  ],
  kite: [
    {
      text: {
        en: "A teacher models what lies behind a student's results.",
        zh: "一位老师为学生成绩背后的因素建立了模型。",
      },
      names: ["Keen 有兴趣", "Studied 用功", "EasyExam 题目易", "Passed 及格", "Notes 有笔记", "Happy 开心"],
    },
    {
      text: {
        en: "A gardener models why the lawn is wet on some mornings.",
        zh: "一位园丁想弄清草地为什么有时是湿的。",
      },
      names: ["Cloudy 多云", "Rain 下雨", "Sprinkler 洒水", "WetGrass 草地湿", "Puddles 积水", "Mud 泥泞"],
    },
  ],
};
