import type { Problem, Range } from "@sincerely/core";
import nlp from "compromise";
import { languageProblem, withCapitalOf } from "../problems/language-problem";
import { GRAMMAR_RULES } from "./grammar";
import { SLIPS } from "./slips";

type Term = { text: string; normal: string; post: string; tags: string[]; offset: { start: number } };

// Nouns that end in s and are one thing, and singulars that take no plural or stand for many.
const NOT_PLURAL = /(?:ics|ss|us|is|news|series|means|sales|operations)$/;
const NOT_COUNTABLE = /(?:ing|ics|ss|staff|people|personnel|data|media|police|children|men|crew|faculty)$/;

function classOf({ normal, tags }: Term): string {
  const is = (...names: string[]) => names.some((name) => tags.includes(name));
  if (is("Determiner", "Possessive")) return "DET";
  if (is("Preposition")) return "PREP";
  if (is("Pronoun", "ProperNoun", "Modal", "Copula")) return "OTHER";
  if (is("Adjective")) return "ADJ";
  if (is("Plural")) return NOT_PLURAL.test(normal) ? "NOUN" : "PLURAL";
  if (is("Noun")) return is("Singular") && !is("Uncountable") && !NOT_COUNTABLE.test(normal) ? "SINGULAR" : "NOUN";
  if (is("Infinitive")) return "BASE";
  if (is("PastTense")) return "PAST";
  return is("PresentTense") && /[^s]s$/.test(normal) ? "THIRD" : "OTHER";
}

type TaggedSentence = {
  /** `the/DET results/PLURAL ,/MARK `: each word in lower case with its class, and a space after it. */
  code: string;
  /** Where in the text the word that begins at an index of `code` stands. */
  words: Map<number, Range>;
};

function tagSentences(text: string): TaggedSentence[] {
  const sentences: { terms: Term[] }[] = nlp(text).json({ offset: true });
  return sentences.map(({ terms }) => {
    const sentence: TaggedSentence = { code: "", words: new Map() };
    for (const term of terms) {
      const { start } = term.offset;
      if (text.startsWith(term.text, start))
        sentence.words.set(sentence.code.length, { start, end: start + term.text.length });
      sentence.code += `${term.text.toLowerCase()}/${classOf(term)} ${term.post.trim() ? `${term.post.trim().charAt(0)}/MARK ` : ""}`;
    }
    return sentence;
  });
}

/**
 * Compiles a pattern of words: `a|b` is one of these words, `PLURAL|SINGULAR` any word of these classes, and `^` a sentence's
 * start. `?` or `*` may follow a word, and square brackets mark the one to change.
 */
function wordPattern(pattern: string): RegExp {
  const parts = pattern.split(" ").map((part) => {
    if (part === "^") return "^";
    const [, opens, choices = "", repeat] = /^(\[?)(.*?)\]?([?*]?)$/.exec(part) ?? [];
    const any = choices.split("|").map((choice) => (/^[A-Z]+$/.test(choice) ? `[^ /]*/${choice}` : `${choice}/[A-Z]+`));
    return `(${opens ? "" : "?:"}(?:${any.join("|")}) )${repeat === "*" ? "{0,3}" : repeat}`;
  });
  return new RegExp(`(?<![^ ])${parts.join("")}`, "dg");
}

const COMPILED = GRAMMAR_RULES.map((rule) => ({ ...rule, pattern: wordPattern(rule.match) }));

/** The common slips that Harper misses. */
export function findSlips(text: string): Problem[] {
  const wrongWords = SLIPS.flatMap(([pattern, correction, message]) =>
    [...text.matchAll(pattern)].map(({ 1: wrong = "", indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      const right = withCapitalOf(wrong, typeof correction === "string" ? correction : correction(wrong));
      return languageProblem(text, { start, end }, "wrong-word", message ?? `Did you mean “${right}”?`, [right]);
    }),
  );

  const grammar = tagSentences(text).flatMap(({ code, words }) =>
    COMPILED.flatMap(({ rule, pattern, message, correct }) =>
      [...code.matchAll(pattern)].flatMap(({ indices }) => {
        const range = words.get(indices?.[1]?.[0] ?? -1);
        const wrong = range ? text.slice(range.start, range.end) : "";
        const right = wrong && correct(wrong.toLowerCase());
        const isChange = range && right && right !== wrong.toLowerCase();
        return isChange ? [languageProblem(text, range, rule, message, [withCapitalOf(wrong, right)])] : [];
      }),
    ),
  );
  return [...wrongWords, ...grammar];
}
