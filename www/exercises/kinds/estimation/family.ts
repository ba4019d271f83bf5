/** What the exercises on conjugate priors share. */
import type { Messages } from "../../../messages/words.js";

export const words = {
  prior: { en: "Prior", zh: "先验" },
  data: { en: "Data", zh: "数据" },
  update: { en: "Update the prior", zh: "更新先验" },
  estimate: { en: "Estimate", zh: "求估计值" },
} satisfies Messages;

/** How often each outcome is in a record. */
export const tally = (outcomes: readonly string[], record: readonly string[]) =>
  outcomes.map((outcome) => record.filter((item) => item === outcome).length);
