import {
  findPhrase,
  isCapitalised,
  isPastTense,
  lineOf,
  phraseBefore,
  phraseFrom,
  rangeOf,
  type Token,
} from "@sincerely/english";
import { type Claim, type Entry, type Evidence, hasName, isContent, likeness } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";
import { CERTIFYING, LEVELS } from "../lexicon/credentials";

const UNFINISHED =
  /\b(?:expected|in progress|studying|working towards?|pursuing|completing|candidate|finishing|preparing)\b/;

/** Degrees, honours, certificates, licences and awards must be in the facts. */
export function checkCredentials({ tokens }: Claim, evidence: Evidence): Finding[] {
  const education = evidence.entries.find(({ fact }) => fact.kind === "education")?.fact;
  const missing = (found: readonly Token[], fact = education): Finding => ({
    rule: "unknown-credential",
    range: rangeOf(found),
    message: "Your facts do not show this credential.",
    fact,
  });
  const levels = LEVELS.flatMap((level) => {
    const found = levelIn(tokens, level, true);
    const shows = (entry: Entry) =>
      levelIn(entry.tokens, level, false).length > 0 &&
      (!UNFINISHED.test(lineOf(entry.tokens)) ||
        !/\bi (?:hold|have an?|earned|completed|graduated)\b/.test(lineOf(tokens)) ||
        UNFINISHED.test(lineOf(tokens)));
    return found.length > 0 && !evidence.entries.some(shows) ? [missing(found)] : [];
  });
  const certificates = tokens.flatMap((token, at) => {
    if (
      !CERTIFYING.test(token.word) ||
      tokens[at - 1]?.word === "i" ||
      (token.word.startsWith("degree") && !/^(?:in|from|\.)$/.test(tokens[at + 1]?.word ?? ""))
    )
      return [];
    const subject = subjectOf(tokens, at);
    const shows = ({ wordsWithJob }: Entry) => {
      const known = subject.filter((word) =>
        isCapitalised(word) ? hasName(word, wordsWithJob) : likeness(word, wordsWithJob) > 0,
      );
      return known.length * 2 >= subject.length;
    };
    return subject.length === 0 || evidence.entries.some((entry) => isPaper(entry) && shows(entry))
      ? []
      : [missing([...subject, token].sort((a, b) => a.start - b.start))];
  });
  return [...levels, ...certificates];
}

function levelIn(tokens: readonly Token[], { named, letters }: (typeof LEVELS)[number], isDraft: boolean): Token[] {
  const phrase = findPhrase(tokens, named);
  if (phrase) return tokens.slice(phrase.from, phrase.to);
  // In a draft, "MS Excel" and "Boston, MA" are no degrees.
  const isDegree = (at: number) =>
    !isDraft ||
    (/^(?:an?|my)$/.test(tokens[at - 1]?.word ?? "") &&
      !/^(?:excel|office|word|sql|project|teams)$/.test(tokens[at + 1]?.word ?? ""));
  return tokens
    .filter(
      (token, at) =>
        (isCapitalised(token) && letters?.test(token.word) && isDegree(at)) ||
        (/^master['’]s$/i.test(token.text) && named.test("masters")),
    )
    .slice(0, 1);
}

const isPaper = ({ fact, tokens }: Entry): boolean =>
  fact.kind === "education" ||
  fact.kind === "note" ||
  fact.kind === "position" ||
  fact.kind === "other" ||
  tokens.some(({ word }) => CERTIFYING.test(word)) ||
  (fact.kind === "skill" && /\b(?:card|ticket|cpr|aid|\d+)\b/.test(lineOf(tokens)));

function subjectOf(tokens: readonly Token[], at: number): Token[] {
  const isSubject = (token: Token) =>
    isContent(token) &&
    !CERTIFYING.test(token.word) &&
    !isPastTense(token) &&
    !/^(?:valid|active|earning|bachelor|master|associate)s?$/.test(token.word);
  const linked = /^(?:in|as|with|for)$/.test(tokens[at + 1]?.word ?? "")
    ? at + 2 + Number(/^(?:an?|the)$/.test(tokens[at + 2]?.word ?? ""))
    : at + 1;
  const [before, after] = [phraseBefore(tokens, at).filter(isSubject), phraseFrom(tokens, linked).filter(isSubject)];
  const isAdjective = tokens[at]?.word.endsWith("ed");
  if (isAdjective)
    return /\b(?:am|as|became|been)\b/.test(lineOf(tokens.slice(Math.max(0, at - 4), at))) ? [...before, ...after] : [];
  return before.length > 0 || linked === at + 1 ? before : after;
}
