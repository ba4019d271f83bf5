import { Fault, wrongType } from "../fault.js";
import { classOf } from "../wire/message.js";

export const MAX_FILE_BYTES = 64 * 2 ** 20;

/** Returns the text of a file that is given as text or as bytes, without a byte-order mark. */
export function readText(source: unknown, options: unknown): string {
  const isBytes = ArrayBuffer.isView(source) || classOf(source) === "ArrayBuffer";
  if (typeof source !== "string" && !isBytes) throw wrongType(source, "source", "source");
  const neededBytes = typeof source === "string" ? source.length : (source as BufferSource).byteLength;
  if (neededBytes > MAX_FILE_BYTES) {
    throw new Fault("TOO_LARGE", "file-limit", { neededBytes, limitBytes: MAX_FILE_BYTES }, "source");
  }
  if (typeof source === "string") return source.replace(/^\uFEFF/, "");
  const encoding = Object(options).encoding ?? "utf-8";
  if (typeof encoding !== "string") throw wrongType(encoding, "text", "options.encoding");
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(source as BufferSource);
  } catch (error) {
    throw error instanceof RangeError
      ? new Fault("INVALID_INPUT", "unknown-encoding", { encoding }, "options.encoding")
      : new Fault("PARSE_ERROR", "undecodable", { encoding }, "options.encoding");
  }
}
