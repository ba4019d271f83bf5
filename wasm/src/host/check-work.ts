import type { WireNotice } from "../fault.js";
import { diagnoses, verdicts } from "../messages/answers.js";
import { sentence } from "../messages/word.js";
import type { CheckWorkResult, Language, Mark } from "../types.js";
import type { HostPart } from "./index.js";

function message({ verdict, diagnosis, message }: Mark, language: Language): string {
  if (verdict !== "unreadable") return (diagnosis ? diagnoses[diagnosis] : verdicts[verdict])[language];
  const [, key, , , details] = message as unknown as WireNotice; // the engine leaves the reason in the message's place
  return sentence(key, details, language);
}

export const checkWork: HostPart = ([trace, ...rest], settings) => ({
  args: [Object(trace).trace ?? trace, ...rest],
  finish(result) {
    for (const mark of Object.values(result.verdicts as CheckWorkResult["verdicts"])) {
      mark.message = message(mark, Object(rest[1]).language || settings.language);
    }
    return result;
  },
});
