import { normalizeText, type Resume, UserError } from "@sincerely/core";
import { assertLength, assertLineCount } from "../lines/limits";
import { readTextLines } from "../lines/text-lines";
import { resumeFromLines } from "./from-lines";
import { parseJsonResume } from "./json-resume";

// JSON copied from a page or a chat comes in a code fence, or under a comment.
const JSON_WRAPPING = /^(?:```|\/\/|#).*$/gm;

/** Reads a resume from plain text, Markdown or JSON Resume. Throws a `UserError` for text that is no resume. */
export function parseResume(source: string): Resume {
  assertLength(source.length);
  const text = normalizeText(source);
  if (!text.trim()) throw new UserError("empty", "The resume is empty. Paste its text, or add a PDF or Word file.");
  const json = text.trim().replace(JSON_WRAPPING, "").trim();
  if (/^\{\s*["}]/.test(json)) return parseJsonResume(json);
  assertLineCount(text.match(/\S[^\n]*/g)?.length ?? 0);
  return resumeFromLines(readTextLines(text));
}
