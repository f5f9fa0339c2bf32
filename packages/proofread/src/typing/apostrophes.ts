import nlp from "compromise";
import { withCapitalOf } from "../problems/language-problem";
import { type Change, change, type Word } from "./words";

const OPENS_CLAUSE = /^(?:|and|but|so|also|plus|because|cos|if|when|that|now|as|since|think|know|time|thought|said)$/;
// No noun phrase starts with one of these, so no possessive comes before it.
const NEVER_OWNED =
  /^(?:an?|the|my|our|your|their|his|her|been|not|what|where|why|how|because|something|always|never|still)$/;
const ENDS_PHRASE = /^(?:to|for|that|and|but|because|so|enough|too|now|here|there)$/;
const PLACES = /^(?:on|in|at|about|near|like|just|only|really|so|all)$/;
const LONGEST_PHRASE = 4;

/** What a word can be, by the tagger's lexicon and endings. A neighbour that is itself mistyped would mislead it. */
export const canBe = (word: string, tags: string): boolean => word !== "" && nlp(word).has(tags);

/** Whether the words from `at` end without a noun that a possessive could own: "its near enough to cycle". */
function ownsNothing(words: readonly Word[], at: number): boolean {
  for (const [step, { text, after }] of words.slice(at, at + LONGEST_PHRASE).entries()) {
    const word = text.toLowerCase();
    if (NEVER_OWNED.test(word)) return true;
    if (step > 0 && ENDS_PHRASE.test(word)) return true;
    if (word === "own" || !(PLACES.test(word) || canBe(word, "(#Adjective|#Adverb)"))) return false;
    if (!after) return true;
  }
  return false;
}

function contractionAt(words: readonly Word[], at: number, { text, before, after }: Word): string | false {
  const opensClause = OPENS_CLAUSE.test(before);
  const isVerbNext = () => /^(?:be|have|like|love|rather|never|really|also)$/.test(after) || isLoneVerb(after);
  switch (after && text.toLowerCase()) {
    case "its":
      return (NEVER_OWNED.test(after) || (opensClause && ownsNothing(words, at + 1))) && "it's";
    case "your": {
      // After "if" a verb must come, and in "if your drinking too." nothing else can be it.
      const isOnlyVerb = /^(?:if|when|because)$/.test(before) && after.endsWith("ing") && endsSoon(words, at + 1);
      return (NEVER_OWNED.test(after) || isOnlyVerb) && "you're";
    }
    case "id":
      return text !== "ID" && opensClause && isVerbNext() && "I'd";
    case "ill":
      return opensClause && isVerbNext() && "I'll";
    default:
      return false;
  }
}

const isLoneVerb = (word: string): boolean =>
  canBe(word, "(#Infinitive|#Participle|#PastTense)") && !canBe(word, "#Copula");

const endsSoon = (words: readonly Word[], at: number): boolean =>
  !words[at]?.after || (ENDS_PHRASE.test(words[at]?.after ?? "") && !words[at + 1]?.after);

/** "Its", "your", "id" and "ill" are words, so each gains its apostrophe only where that word cannot stand. */
export const missingApostrophes = (words: readonly Word[]): Change[] =>
  words.flatMap((word, at) => {
    const contraction = contractionAt(words, at, word);
    return contraction ? change(word, withCapitalOf(word.text, contraction)) : [];
  });
