import type { Words } from "../../../messages/words.js";

/** The first state favours the first symbol, and the last the last. A smaller model leaves out the middle ones. */
export interface Story {
  text: Words;
  states: [string, string, string];
  symbols: [string, string, string];
}

/** A seed picks by position, so version 1 can gain, lose or reorder none. */
export const stories: readonly Story[] = [
  {
    text: {
      en: "You work in a room without windows, and guess each day's weather from what a colleague brings.",
      zh: "你在一间没有窗户的屋子里工作，只能根据同事每天带来的东西猜测天气。",
    },
    states: ["Rainy 雨天", "Cloudy 阴天", "Sunny 晴天"],
    symbols: ["Umbrella 雨伞", "Jacket 外套", "Sunglasses 墨镜"],
  },
  {
    text: {
      en: "A doctor cannot see a patient's condition, and only hears each day how the patient feels.",
      zh: "医生看不到病人真实的身体状况，每天只能听病人说自己的感觉。",
    },
    states: ["Healthy 健康", "Cold 感冒", "Flu 流感"],
    symbols: ["Fine 正常", "Tired 乏力", "Dizzy 头晕"],
  },
  {
    text: {
      en: "The inside of a machine cannot be seen while it runs. Every hour, one part that it has made is inspected.",
      zh: "机器运转时看不到它内部的状况，只能每小时抽检一个它生产的零件。",
    },
    states: ["Tuned 良好", "Loose 松动", "Jammed 卡滞"],
    symbols: ["Good 正品", "Flawed 次品", "Scrap 废品"],
  },
  {
    text: {
      en: "Behind a curtain, someone draws a ball from a box, shows it, puts it back, and picks the next box. You see only the colours.",
      zh: "有人在幕后从一个盒子里取出一个球，展示后放回，再选择下一个盒子。你只能看到球的颜色。",
    },
    states: ["Wood 木盒", "Card 纸盒", "Tin 铁盒"],
    symbols: ["Red 红", "Blue 蓝", "White 白"],
  },
  {
    text: {
      en: "The mood of a market is hidden. Each week you see only which way its index moves.",
      zh: "股市所处的行情无法直接观测，每周只能看到指数的涨跌。",
    },
    states: ["Bull 牛市", "Mixed 震荡市", "Bear 熊市"],
    symbols: ["Up 上涨", "Flat 持平", "Down 下跌"],
  },
];

/** The first state gives the lower readings. Version 1 picks by position here too. */
export const readingStories: readonly { text: Words; states: [string, string] }[] = [
  {
    text: {
      en: "A pump is sealed in its housing. Each hour a sensor reports how strongly it vibrates.",
      zh: "水泵密封在外壳里，传感器每小时报告一次它的振动强度。",
    },
    states: ["Smooth 平稳", "Worn 磨损"],
  },
  {
    text: {
      en: "A collar on a wild deer sends back one number each hour: how much the animal has moved.",
      zh: "野鹿戴的项圈每小时传回一个数，表示它的活动量。",
    },
    states: ["Resting 休息", "Grazing 觅食"],
  },
  {
    text: {
      en: "A meter records a house's use of power each hour, but not whether anyone is in.",
      zh: "电表每小时记录一户人家的用电量，却不知道家里是否有人。",
    },
    states: ["Away 外出", "Home 在家"],
  },
];
