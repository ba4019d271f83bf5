import type { Language } from "../../wasm/src/types.js";
import { lessons } from "../lessons/syllabus.js";
import { versions } from "./kinds/index.js";

/** That of the newest generators. */
export const newestVersion = versions.length;

/** The kinds of a lesson that the newest generators draw, easiest first. */
export function kindsOf(slug: string | null): string[] {
  const kinds = lessons.find((lesson) => lesson.slug === slug)?.kinds ?? [];
  return kinds.filter((kind) => Object.hasOwn(versions[newestVersion - 1], kind));
}

export const titleOf = (kind: string, language: Language, version = newestVersion) =>
  versions[version - 1][kind].title[language];
