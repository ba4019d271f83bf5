/** A homework as the query of a link: ?problems=forward.L1x2,viterbi.L3x1&seed=4821&generator=1&format=1 */
import type { Homework } from "../package.js";
import { checkHomework, type FullHomework, homeworkFault } from "./homework.js";

const FORMAT = 1;
const FIELDS = ["title", "problems", "seed", "solution", "generator", "format"];

/** The format comes last, so that a link which was cut short anywhere is noticed. */
export function writeQuery(homework: Homework): string {
  const { title, problems, seed, solution, version } = checkHomework(homework);
  const fields = [
    title && new URLSearchParams({ title }).toString(),
    `problems=${problems.map(({ kind, level, count }) => `${kind}.L${level}x${count}`).join(",")}`,
    `seed=${seed}`,
    solution === "never" && "solution=never",
    `generator=${version}`,
    `format=${FORMAT}`,
  ];
  return `?${fields.filter(Boolean).join("&")}`;
}

/** Whether a query is meant as a homework, sound or not. */
export const namesHomework = (query: string) => FIELDS.some((field) => new URLSearchParams(query).has(field));

/**
 * Takes a whole link or its query. What a mail or chat program adds is ignored: other fields, line breaks, "&amp;" for
 * "&", and the punctuation of the sentence that the link was in.
 */
export function readLink(link: string): FullHomework {
  const query = link
    .trim()
    .replace(/#.*/s, "")
    .replace(/^[^?]*\?/, "")
    .replace(/\s*[\r\n]\s*/g, "")
    .replaceAll("&amp;", "&")
    .replace(/(?<=format=\d+)(?:[\p{P}>\s]|%[\dA-F]{2})+$/u, "");
  if (!namesHomework(query)) throw homeworkFault("notLink", "link");
  const fields = new URLSearchParams(query);
  const text = (name: string) => {
    const value = fields.get(name);
    if (!value) throw homeworkFault("missing", name, name);
    return value;
  };
  const whole = (name: string) => {
    if (!/^\d{1,15}$/.test(text(name))) throw homeworkFault("damaged", name, name, text(name));
    return Number(text(name));
  };

  const format = whole("format");
  if (format > FORMAT) throw homeworkFault("newerFormat", "format", format, FORMAT);
  if (format < 1) throw homeworkFault("damaged", "format", "format", format);
  const repeated = FIELDS.find((name) => fields.getAll(name).length > 1);
  if (repeated) throw homeworkFault("repeated", repeated, repeated);
  const problems = text("problems")
    .split(",")
    .map((item) => {
      const [, kind, level, count] = /^([a-z0-9-]+)\.L(\d+)x(\d+)$/.exec(item) ?? [];
      if (!kind) throw homeworkFault("damaged", "problems", "problems", item);
      return { kind, level: Number(level), count: Number(count) };
    });
  return checkHomework({
    problems,
    seed: whole("seed"),
    version: whole("generator"),
    title: fields.get("title") ?? "",
    solution: (fields.get("solution") ?? "after-attempt") as FullHomework["solution"],
  });
}
