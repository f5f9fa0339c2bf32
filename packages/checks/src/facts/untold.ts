import { findPhrase, isOpenWord, isPastTense, lineOf, phraseFrom } from "@sincerely/english";
import { namesPeople } from "@sincerely/english/synonyms";
import type { Claim, Entry, Evidence } from "@sincerely/evidence/claims";
import { findSupport, isContent, kinship, likeness, stemsOf } from "@sincerely/evidence/claims";
import { FEATS, MAKING } from "../lexicon/feats";

// An invented story can be told almost wholly in the resume's words. These tests look at the few words that carry it.

const making = stemsOf(MAKING);
const TEACHING = /\bi (?:have )?(?:also |now |\w+ly )?(?:teach|taught|tutor|tutored|instruct|instructed)\b(?! myself)/;
const OCCASION = /^(?:when|after|during)$/;
// One new word is a paraphrase. An incident brings its own cause and its own outcome.
const MIN_NEW_IN_INCIDENT = 3;

/** An honour, praise or a rank of a kind that no fact mentions, in any tense. */
export function isUntoldFeat({ tokens }: Claim, { entries }: Evidence): boolean {
  const line = lineOf(tokens);
  return FEATS.some(({ said, shown }) => said.test(line) && !entries.some((entry) => shown.test(lineOf(entry.tokens))));
}

/** "When the oven failed, I…": a past occasion that the facts do not tell, with a deed that they do not tell either. */
export function isUntoldIncident({ tokens, support }: Claim, evidence: Evidence): boolean {
  const opening = tokens.findIndex(({ word }, at) => OCCASION.test(word) && tokens[at + 1]?.word !== "i");
  if (opening < 0 || !tokens.some(isPastTense)) return false;
  const closing = tokens.findIndex(({ word }, at) => at > opening && /^(?:,|i)$/.test(word));
  const occasion = tokens.slice(opening, closing < 0 ? undefined : closing);
  const unknown = support.missing.filter((word) => !evidence.words.has(word.stem));
  const inOccasion = unknown.filter((word) => occasion.includes(word)).length;
  return inOccasion > 0 && unknown.length > inOccasion && support.missing.length >= MIN_NEW_IN_INCIDENT;
}

/** "I rewrote the safety policy", where the facts that speak of safety have neither the writing nor the policy. */
export function isUntoldWork({ tokens }: Claim, evidence: Evidence): boolean {
  return tokens.some((verb, at) => {
    const isOwn = /\bi(?: have)?(?: also| once| \w+ly)?$/.test(lineOf(tokens.slice(Math.max(0, at - 3), at)));
    if (!making.has(verb.stem) || !isPastTense(verb) || !isOwn) return false;
    const start = tokens.slice(at + 1, at + 3).findIndex(isOpenWord);
    const object = start < 0 ? [] : phraseFrom(tokens, at + 1 + start);
    const thing = object.at(-1);
    return (
      thing !== undefined &&
      isContent(thing) &&
      !evidence.words.has(thing.stem) &&
      findSupport([...object, verb], evidence)
        .entries.slice(0, 1)
        .every(({ words }) => kinship(thing, words) === 0 && likeness(verb, words) === 0)
    );
  });
}

/** "I teach wound care": to list a skill is not to have taught it. */
export function isUntoldTeaching({ tokens, words }: Claim, { entries }: Evidence): boolean {
  const found = findPhrase(tokens, TEACHING);
  const verb = found && tokens[found.to - 1];
  if (!verb) return false;
  const taught = words.filter(({ start }) => start > verb.start);
  const isListed = entries.some(
    ({ fact, words: listed }) => fact.kind === "skill" && taught.some(({ stem }) => listed.has(stem)),
  );
  const shows = ({ fact, wordsWithJob: known }: Entry) =>
    fact.kind !== "education" &&
    likeness(verb, known) > 0 &&
    taught.some((word) => known.has(word.stem) || (namesPeople(word) && likeness(word, known) > 0));
  return isListed && !entries.some(shows);
}
