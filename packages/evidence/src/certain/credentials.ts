import { overlaps } from "@sincerely/core";
import { isCapitalised, isOpenWord, isPastTense, lineOf, phraseBefore, rangeOf, type Token } from "@sincerely/english";
import type { Fault } from "../claims/fault";
import type { Material } from "../claims/material";
import type { Claim, Statement } from "../claims/statement";
import { CERTIFYING, degreesIn, standingOf } from "../facts/credentials";
import type { Entry } from "../facts/entries";
import { contentOf, likeness, pairsOf } from "../facts/likeness";

const HOLDS =
  /\b(?:holds?|holding|holder|have (?:now )?(?:my|an?|the|got|both)|(?:earned|gained|obtained|completed|passed|finished|achieved|got)|(?:am|as) (?:an?|now|fully|also)|certified|qualified|licen[cs]ed|chartered|current|valid|active|in date|up to date|with my)\b/;
/** What stands before a degree that is the writer's own. */
const OWNS =
  /(?:^(?:an?)?$|\b(?:my|holds?|holding|have|earned|completed|obtained|gained|finished|got|bring|am|graduated(?: \w+){0,5} with)|^(?:with|as))(?: (?:an?|my|both))?(?: \w+)?$/;
const ON_THE_WAY =
  /\b(?:stud(?:y|ying)|towards?|working (?:on|through)|part ?way|half ?way|first|(?:parts|papers|exams)|going on|to go|finish|start(?:ed)?|beg[au]n|doing|taking|completing|finishing|sit|sitting|due|renew(?:ing)?|held|until|once|previously|former(?:ly)?|will|still to|yet|next|of the|booked)\b/;
const MESSAGES = {
  pending: "Your facts say that you do not have this yet.",
  lapsed: "Your facts say that this has lapsed.",
};

/** A degree, a certificate or a licence must be in the facts, and held if the claim says so. */
export function checkCredentials(claim: Claim, statement: Statement, material: Material): Fault[] {
  const isHeldHere = standingOf(statement.text) === "held" && !ON_THE_WAY.test(lineOf(claim.tokens));
  return [
    ...checkDegrees(claim, statement, isHeldHere, material),
    ...(isHeldHere ? checkStanding(claim, material) : []),
    ...checkCertificates(claim, material),
  ];
}

function checkDegrees(
  { tokens }: Claim,
  { text, start }: Statement,
  isHeldHere: boolean,
  { entries }: Material,
): Fault[] {
  return degreesIn(text).flatMap((degree): Fault[] => {
    const range = { start: start + degree.start, end: start + degree.end };
    // "Trained MBA interns" claims no degree.
    const after = tokens.find((token) => token.start >= range.end);
    const isAttribute = isOpenWord(after) && !isCapitalised(after) && /s$|^level$/.test(after?.word ?? "");
    if (!overlaps(range, rangeOf(tokens)) || isAttribute) return [];
    const isOwn = OWNS.test(lineOf(tokens.filter((token) => token.end <= range.start)));
    const shown = entries.all.filter((entry) => degreesIn(entry.text).some(({ level }) => level >= degree.level));
    const [first] = shown;
    if (shown.some((entry) => !isHeldHere || standingOf(entry.text) === "held")) return [];
    const fact = (first ?? entries.all.find((entry) => entry.fact.kind === "education"))?.fact;
    const message = first ? MESSAGES.pending : "Your facts do not show this credential.";
    return [{ rule: "unknown-credential", isCertain: isOwn, range, message, fact }];
  });
}

/** A line may list several credentials, each with its own standing. */
function partsOf(entry: Entry) {
  const offset = entry.fact.text.indexOf(entry.text);
  return [...entry.text.matchAll(/(?:[^;|.(]|\.(?! \p{Lu})|\([^)]*\)?)+/gu)].map(({ 0: text, index }) => ({
    entry,
    standing: standingOf(text),
    tokens: entry.tokens.filter(({ start }) => start >= offset + index && start < offset + index + text.length),
  }));
}

function checkStanding({ tokens, near }: Claim, { entries }: Material): Fault[] {
  const unheld = near
    .slice(0, 3)
    .filter(({ entry }) => entry.fact.kind !== "note")
    .flatMap(({ entry }) => partsOf(entry).filter(({ standing }) => standing !== "held"));
  if (unheld.length === 0) return [];
  const held = entries.all.flatMap(partsOf).filter(({ standing }) => standing === "held");
  const heldStems = new Set(held.flatMap((part) => [...part.tokens.map(({ stem }) => stem), ...pairsOf(part.tokens)]));
  const words = contentOf(tokens);
  return unheld.flatMap(({ entry, standing, tokens: own }): Fault[] => {
    const [stems, pairs] = [new Set(own.map(({ stem }) => stem)), new Set(pairsOf(own))];
    const isName = (token: Token) =>
      words.includes(token) && stems.has(token.stem) && (!isPastTense(token) || isCapitalised(token));
    const isOnlyThere = (key: string) => !heldStems.has(key);
    // What names this credential and nothing that is held: "PCCN", or "Level 3" beside a Level 2.
    const naming = tokens.filter((token, at) => {
      const next = tokens[at + 1];
      const pair = `${token.stem} ${next?.stem}`;
      const isPair = next && isName(next) && pairs.has(pair) && isOnlyThere(pair);
      return (
        isName(token) && (isPair || (isOnlyThere(token.stem) && token.kind === "word" && !CERTIFYING.test(token.word)))
      );
    });
    const isPaper = CERTIFYING.test(lineOf(tokens)) || naming.some(isCapitalised);
    if (naming.length === 0 || standing === "held" || !isPaper || !HOLDS.test(lineOf(tokens))) return [];
    const named = tokens.filter(isName).filter(({ start }) => Math.abs(start - (naming[0]?.start ?? 0)) < NAME_REACH);
    return [
      {
        rule: "unknown-credential",
        isCertain: true,
        range: rangeOf(named),
        message: MESSAGES[standing],
        fact: entry.fact,
      },
    ];
  });
}

// In characters: the longest name of a credential.
const NAME_REACH = 40;

/** "A forklift licence", where no fact has a word like "forklift". */
function checkCertificates({ tokens, near }: Claim, { words, post }: Material): Fault[] {
  return tokens.flatMap((token, at): Fault[] => {
    if (!CERTIFYING.test(token.word)) return [];
    const subject = phraseBefore(tokens, at)
      .filter((word) => !HOLDS.test(word.word) && !isPastTense(word))
      .slice(-3);
    const lacking = subject.filter((word) => likeness(word, words) === 0);
    const isAsked = lacking.some((word) => post.asked.has(word.stem));
    if (lacking.length * 2 <= subject.length || !isAsked) return [];
    const message = "Your facts do not show this credential.";
    return [
      {
        rule: "unknown-credential",
        isCertain: subject.some(isCapitalised),
        range: rangeOf([...subject, token]),
        message,
        fact: near[0]?.entry.fact,
      },
    ];
  });
}
