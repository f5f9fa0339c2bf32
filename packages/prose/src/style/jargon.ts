import { sumOf, type WritingStyleSummary } from "@sincerely/core";
import { countTerms, EVERYDAY_ACRONYMS } from "./cues/jargon";
import { type Passage, type PassageSentence, readPassage } from "./passage/passage";

// Terms for each 100 words. A letter that names a few tools is medium; one with a term in most clauses is high.
const MEDIUM_FROM = 1.5;
const HIGH_FROM = 6;

// "SQL", "KPIs", "S3", "p99", "PostgreSQL", "gRPC", "Node.js", "C++".
const TECHNICAL_SHAPE =
  /^(?:[A-Z]{2,6}s?|[A-Za-z]{1,5}\d{1,3}[a-z]?|(?!Ma?c[A-Z])[A-Z]?[a-z]+[A-Z][A-Za-z]*|\w+\.js|[A-Z][+#]+)$/;
const NAME = /[\p{L}\p{N}]+(?:\.js|[+#]+)?/gu;

function countJargon({ text, folded }: PassageSentence): number {
  const isShouted = text === text.toUpperCase();
  const names = isShouted ? [] : (text.match(NAME) ?? []);
  return countTerms(folded) + names.filter((name) => TECHNICAL_SHAPE.test(name) && !EVERYDAY_ACRONYMS.has(name)).length;
}

export const countTechnicalTerms = (text: string): number => sumOf(readPassage(text).sentences, countJargon);

export function estimateJargon({ sentences, words }: Passage): WritingStyleSummary["jargonLevel"] {
  const rate = (100 * sumOf(sentences, countJargon)) / words;
  if (rate >= HIGH_FROM) return "high";
  return rate >= MEDIUM_FROM ? "medium" : "low";
}
