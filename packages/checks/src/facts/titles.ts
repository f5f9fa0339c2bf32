import { isCapitalised, lineOf, phraseFrom, rangeOf, type Token, tokenize } from "@sincerely/english";
import type { Claim, Evidence, Statement } from "@sincerely/evidence/claims";
import { isContent, likeness, vocabularyOf } from "@sincerely/evidence/claims";
import type { Finding } from "../findings/finding";
import { OCCUPATION, RANK_ABBREVIATIONS, RANKS, SELF_DESCRIPTIONS } from "../lexicon/titles";

const BEFORE_TITLE =
  /(?:(?<!such |well |same |known )\bas|\bi (?:am|was|became|have been)(?: currently| now| also| later)?|\bpromoted(?: me)? to|\b(?:role|position|title) of|\bappointed)(?: (?:an?|the|its|their))?$/;

/** A title that the writer gives themselves must be one that they held, at the employer named. */
export function checkTitles({ tokens, employer, mention }: Claim, { named }: Statement, evidence: Evidence): Finding[] {
  const held = evidence.positions.filter((position) => !mention || position.employer === employer);
  // Summaries, notes and lines such as "Acting charge nurse" name posts too.
  const sources = () => [
    ...held.map(({ title }) => titleWords(title ?? "")),
    ...evidence.entries
      .filter(
        ({ fact }) => fact.kind !== "position" && (!mention || !fact.position || fact.position.employer === employer),
      )
      .map(({ tokens: own }) => own),
  ];
  return tokens.flatMap((_, at): Finding[] => {
    if (!BEFORE_TITLE.test(lineOf(tokens.slice(Math.max(0, at - 4), at)))) return [];
    const title = titleAt(tokens, at).filter((token) => !mention?.tokens.includes(token));
    const head = title.at(-1);
    if (!head || (!mention && title.every((token) => named.has(token)) && /\b(?:your|next)\b/.test(lineOf(tokens))))
      return [];
    const ranks = title.filter(({ word }) => RANKS.has(word));
    const isFormal = title.every(isCapitalised);
    const isHeld =
      isFormal || ranks.length > 0
        ? sources().some((source, index) =>
            index < held.length
              ? covers(source, isFormal ? title : ranks)
              : lineOf(source).includes(lineOf(isFormal ? title : title.slice(-2))),
          )
        : likeness(head, evidence.words) > 0 || !/^(?:an?|the)$/.test(tokens[at - 1]?.word ?? "");
    if (isHeld) return [];
    const suggestions = held.flatMap((position) => position.title ?? []).slice(0, mention ? undefined : 1);
    const fact = evidence.entries.find(
      (entry) => entry.fact.kind === "position" && entry.fact.position?.title === suggestions[0],
    )?.fact;
    const message = mention
      ? `Your facts do not show this title at ${employer}.`
      : "Your facts do not show this title.";
    return [{ rule: "unknown-title", range: rangeOf(title), message, suggestions, fact }];
  });
}

const titleWords = (title: string): Token[] =>
  tokenize(title.replace(/\w+/g, (word) => RANK_ABBREVIATIONS[word.toLowerCase()] ?? word));

function covers(source: readonly Token[], title: readonly Token[]): boolean {
  const words = vocabularyOf(source);
  return title.every((token) =>
    RANKS.has(token.word)
      ? source.some(({ word }) => word === token.word)
      : !isContent(token) || likeness(token, words) > 0,
  );
}

/** The words up to the last one that names an occupation. */
function titleAt(tokens: readonly Token[], at: number): Token[] {
  const phrase = phraseFrom(tokens, at);
  const capitals = phrase.findIndex((token) => !isCapitalised(token));
  const words = capitals > 0 && phrase.slice(0, capitals).some(isOccupation) ? phrase.slice(0, capitals) : phrase;
  const verb = words.findIndex(
    ({ word }, index) => index > 0 && /(?:ing|ed)$/.test(word) && words.slice(0, index).some(isOccupation),
  );
  const title = verb < 0 ? words : words.slice(0, verb);
  const head = title.findLast(isOccupation);
  const isBare = !isCapitalised(head) && /^(?:am|was|been|also|currently|now)$/.test(tokens[at - 1]?.word ?? "");
  return head && !isBare && !SELF_DESCRIPTIONS.has(head.word) ? title.slice(0, title.indexOf(head) + 1) : [];
}

const isOccupation = ({ word }: Token): boolean =>
  OCCUPATION.test(word) || (RANKS.has(word) && !/^(?:senior|staff|general|regional|national|charge)$/.test(word));
