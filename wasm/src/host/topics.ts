import { Fault } from "../fault.js";
import type { HostPart } from "./index.js";
import { isFullList } from "./lists.js";
import { commonWords, findWords, standardForm } from "./words.js";

const isText = (value: unknown) => typeof value === "string";

/** Splits a text. Anything else is left for the engine to check. */
function split(document: unknown): unknown {
  return isText(document) ? findWords(document).map(({ word }) => word) : document;
}

/** The documents that an argument is, or that a result of `sample` holds. */
function listOf(documents: unknown): unknown {
  return Object(documents).documents ?? documents;
}

export const fitLda: HostPart = ([given, options, ...rest]) => {
  if (isText(given)) throw new Fault("INVALID_INPUT", "one-text", {}, "documents");
  const documents = listOf(given);
  if (!isFullList(documents) || !documents.some(isText)) return { args: [documents, options, ...rest] };
  const { keepCommon, stopWords } = Object(options);
  // A stop word is left out of a text however it was typed.
  const stopped = new Set(isFullList(stopWords) ? stopWords.filter(isText).map(standardForm) : []);
  const isKept = (word: string) => !stopped.has(word) && (keepCommon || !commonWords.has(word));
  const lists = documents.map((item) => (isText(item) ? (split(item) as string[]).filter(isKept) : item));
  return { args: [lists, options, ...rest] };
};

export const inferTopics: HostPart = ([model, given, ...rest]) => {
  const documents = isText(given) ? [given] : listOf(given);
  return { args: [model, isFullList(documents) ? documents.map(split) : documents, ...rest] };
};

export const similarDocuments: HostPart = ([model, document, options = {}, ...rest]) => {
  const documentTopics = Object(options).documentTopics ?? Object(model).documentTopics;
  const isObject = typeof options === "object" && !Array.isArray(options);
  return { args: [model, split(document), isObject ? { ...options, documentTopics } : options, ...rest] };
};
