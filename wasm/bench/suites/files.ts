import { randomNetwork } from "../inputs/networks.js";
import { Random } from "../inputs/random.js";
import { measure } from "../report.js";
import { local, type Suite, timed } from "../suite.js";

const FORMATS = ["json", "bif", "xmlbif", "net", "xdsl", "uai"] as const;
const SIZES = [1000, 10_000];
/** Ten times the work may take this many times as long: the larger size fits the caches less well. */
const MOST_GROWTH = 15;

/** Reading and writing each format at two sizes, to show that both are linear, and reading beside pyAgrum. */
export const files: Suite = async ({ pgm, python, report }) => {
  const models = SIZES.map((size) => randomNetwork(new Random(size), size, 20, 4));
  const textsOf = (format: (typeof FORMATS)[number]) => models.map((model) => pgm.formatModel(model, { format }).text);
  for (const format of FORMATS) {
    const texts = textsOf(format);
    const calls = {
      parseModel: texts.map((text) => timed(() => pgm.parseModel(text))),
      formatModel: models.map((model) => timed(() => pgm.formatModel(model, { format }))),
    };
    for (const [call, runners] of Object.entries(calls)) {
      const times = await measure(runners);
      for (const [i, size] of SIZES.entries()) {
        const megabytes = texts[i].length / 1e6;
        const work = `${call}, ${format}, ${size} variables (${megabytes.toFixed(1)} MB)`;
        report.budget(work, times[i], Math.round(200 * megabytes), "ms");
      }
      report.budget(`${call}, ${format}, ten times the size`, times[1] / times[0], MOST_GROWTH, "×");
    }
  }
  for (const format of FORMATS.slice(1)) {
    const { text } = pgm.formatModel(models[0], { format });
    // Sorted, since pyAgrum takes the rows of XDSL and UAI in another order.
    const ours = local(
      "pgmkit",
      () => pgm.parseModel(text).model,
      (model) => (model as (typeof models)[0]).variables.flatMap(({ table }) => table.flat()).sort((a, b) => a - b),
    );
    const peers = [await python.runner("files.read", { text, format })];
    await report.race({
      work: `parseModel, ${format}, ${SIZES[0]} variables`,
      ours,
      peers,
      target: 1,
      tolerance: 1e-6,
    });
  }
};
