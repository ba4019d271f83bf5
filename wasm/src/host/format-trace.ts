import { writeTrace } from "../trace/write.js";
import type { FormatTraceOptions, Trace } from "../types.js";
import type { HostPart } from "./index.js";

export const formatTrace: HostPart = ([given, ...rest], settings) => {
  const trace: Trace = Object(given).trace ?? given;
  const options: FormatTraceOptions = Object(rest[0]);
  return {
    args: [trace, ...rest],
    finish: ({ warnings }) => ({
      text: writeTrace(trace, options.format || "text", options.language || settings.language, options.digits ?? 6),
      warnings,
    }),
  };
};
