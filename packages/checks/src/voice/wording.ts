import type { CheckRule, Habits } from "@sincerely/core";
import type { Finding } from "../findings/finding";
import { type PhraseMatch, phraseFinder, type Span } from "./phrases";
import { FULL_FORMS, SHORT_FORMS } from "./tables/contractions";
import { CASUAL_WORDS, STIFF_WORDS } from "./tables/register";
import { STOCK_PHRASES } from "./tables/stock-phrases";

// Most people mix the two forms, so only a habit near either end makes one of them stand out.
const NEVER_CONTRACTS = 0.1;
const ALWAYS_CONTRACTS = 0.85;
const CASUAL_BELOW = 0.4;
const FORMAL_ABOVE = 0.6;

const findStock = phraseFinder(STOCK_PHRASES);
const findShortForms = phraseFinder(SHORT_FORMS);
const findFullForms = phraseFinder(FULL_FORMS);
const findStiff = phraseFinder(STIFF_WORDS);
const findCasual = phraseFinder(CASUAL_WORDS);

const report = (matches: PhraseMatch[], rule: CheckRule, message: string): Finding[] =>
  matches.map(({ range, suggestions }) => ({ rule, range, message, suggestions }));

type IsOwn = (words: string) => boolean;

/** Leaves out the user's own words, and names: a capital inside a sentence marks one. */
const writersOwn = (matches: PhraseMatch[], sentence: Span, isOwn: IsOwn): PhraseMatch[] =>
  matches.filter(
    ({ phrase, range }) =>
      !isOwn(phrase) && !(range.start > sentence.start && /^[A-Z][a-z]+(?:\W[A-Z]|$)/.test(phrase)),
  );

export const checkStockPhrases = (sentence: Span, isOwn: IsOwn): Finding[] =>
  report(
    writersOwn(findStock(sentence), sentence, isOwn),
    "stock-phrase",
    "Readers see this wording in many machine-written letters. Say it plainly, or say something specific.",
  );

export function checkRegister(sentence: Span, formality: number, isOwn: IsOwn): Finding[] {
  const flag = (matches: PhraseMatch[], rule: CheckRule, word: string) =>
    report(writersOwn(matches, sentence, isOwn), rule, `This is more ${word} than you usually write.`);
  if (formality < CASUAL_BELOW) return flag(findStiff(sentence), "too-formal", "formal");
  return formality > FORMAL_ABOVE ? flag(findCasual(sentence), "too-casual", "casual") : [];
}

export function checkContractions(sentence: Span, { contractions }: Habits): Finding[] {
  if (contractions === null) return [];
  if (contractions <= NEVER_CONTRACTS)
    return report(findShortForms(sentence), "contraction", "You usually write this out in full.");
  if (contractions >= ALWAYS_CONTRACTS)
    return report(findFullForms(sentence), "full-form", "You usually shorten this to a contraction.");
  return [];
}
