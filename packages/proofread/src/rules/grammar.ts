import type { LanguageRule } from "@sincerely/core";
import nlp from "compromise";

type Form = "Infinitive" | "PastTense" | "PresentTense" | "Participle";

/** `match` is a `wordPattern`. */
type GrammarRule = {
  rule: LanguageRule;
  match: string;
  message: string;
  correct(word: string): string | undefined;
};

function taggedAs(tag: string, word: string) {
  const parsed = nlp(word);
  parsed.tag(tag);
  return parsed;
}

const inForm = (form: Form) => (verb: string) => {
  const [forms] = taggedAs("Verb", verb).verbs().conjugate() as Partial<Record<Form, string>>[];
  return forms?.[form] ?? (form === "Participle" ? forms?.PastTense : undefined);
};
const from = (table: Record<string, string>) => (word: string) => table[word];
const plural = (noun: string) => taggedAs("Singular", noun).nouns().toPlural().text();
const singular = (noun: string) => taggedAs("Plural", noun).nouns().toSingular().text();

const TO_PLURAL = from({ is: "are", was: "were", has: "have", does: "do" });
const PAST_OF = (verb: string) => from({ am: "was", are: "were", have: "had" })(verb) ?? inForm("PastTense")(verb);

const PLURAL_SUBJECT = "^ and|but|so|also? the|my|our|these|those|your|their|many|most|some ADJ? PLURAL";
const SINGULAR_VERB = "[is|was|has|does]";
const CLAUSE_OPENS = "that|because|if|when|so";
const OFTEN = "also|always|often|currently|usually|really?";
const MODAL = "i|we|you|he|she|it|they|who|PLURAL can|could|should|would|will|must|might|cannot not?";
const MANY = "many|several|these|various|numerous ADJ?";
// What shows that a noun is the last of its phrase, as "customer" is not in "many customer calls".
const NOUN_ENDS = "PREP|\\.|to|that|who|which|are|were|have|can|will";
const NOW = "i|we [BASE|am|are|have]";

const agreement = { rule: "agreement" as const, message: "The verb does not agree with its subject." };
const tense = {
  rule: "tense" as const,
  message: "This happened in the past, so the verb needs the past tense.",
  correct: PAST_OF,
};
const baseForm = {
  rule: "verb-form" as const,
  message: "The verb needs its base form here.",
  correct: inForm("Infinitive"),
};
const needsPlural = { rule: "plural" as const, message: "This needs the plural.", correct: plural };
/** "It cost" and "she put" are past tenses as they stand. */
const thirdPerson = (verb: string) => (inForm("PastTense")(verb) === verb ? undefined : inForm("PresentTense")(verb));

export const GRAMMAR_RULES: readonly GrammarRule[] = [
  {
    ...agreement,
    match: `${PLURAL_SUBJECT} of|in|for|from|on|at|with DET? ADJ|NOUN|SINGULAR* NOUN|SINGULAR|PLURAL ${SINGULAR_VERB}`,
    correct: TO_PLURAL,
  },
  { ...agreement, match: `${PLURAL_SUBJECT} ${SINGULAR_VERB}`, correct: TO_PLURAL },
  { ...agreement, match: `^ many|most|some|young|old? people|children ${SINGULAR_VERB}`, correct: TO_PLURAL },
  { ...agreement, match: `${CLAUSE_OPENS} the? people|children|students ${SINGULAR_VERB}`, correct: TO_PLURAL },
  { ...agreement, match: "there [is|was] many|several|lots|various|numerous", correct: TO_PLURAL },
  { ...agreement, match: `i|we|they ${OFTEN} [THIRD]`, correct: inForm("Infinitive") },
  { ...agreement, match: `^ he|she|it|everyone|everybody ${OFTEN} [BASE]`, correct: thirdPerson },
  {
    ...agreement,
    match: `because|if|when|but|so he|she|it|everyone|everybody|someone ${OFTEN} [BASE]`,
    correct: thirdPerson,
  },
  { ...tense, match: `^ yesterday ,? ${NOW}` },
  { ...tense, match: `^ last year|month|week|summer|spring|autumn|fall|winter|[a-z]+day ,? ${NOW}` },
  { ...tense, match: `years|year|months|month|weeks|week|days ago ,? i|we [BASE]` },
  { ...baseForm, match: `${MODAL} [THIRD|PAST]` },
  { ...baseForm, match: "did|does|do not [THIRD|PAST]" },
  { ...baseForm, match: "able|want|like|need|order|have|has|try to [THIRD|PAST]" },
  {
    ...agreement,
    match: `^ many|most|some|young|old? people|students|children ${OFTEN} [THIRD]`,
    correct: inForm("Infinitive"),
  },
  { ...agreement, match: `${CLAUSE_OPENS} people|students|children ${OFTEN} [THIRD]`, correct: inForm("Infinitive") },
  { ...agreement, match: `people|students|children|those who ${SINGULAR_VERB}`, correct: TO_PLURAL },
  { ...agreement, match: "people|students|children|those who [THIRD]", correct: inForm("Infinitive") },
  { ...agreement, match: "someone|person|anyone|everyone who [BASE]", correct: thirdPerson },
  { ...agreement, match: "there [is|was] no|some|also? ADJ? PLURAL", correct: TO_PLURAL },
  {
    ...agreement,
    match: "there [are|were] a|an ADJ? SINGULAR \\.|that|in|to",
    correct: from({ are: "is", were: "was" }),
  },
  {
    rule: "plural",
    message: "This needs the plural.",
    match: "[this] ADJ? PLURAL are|were|have|can|\\.",
    correct: from({ this: "these" }),
  },
  { rule: "plural", message: "This needs the singular.", match: `a|an [PLURAL] ${NOUN_ENDS}|is`, correct: singular },
  {
    rule: "verb-form",
    message: "After “have”, the verb needs its past participle.",
    match:
      "i|we have also|already|recently|never|always? [manage|develop|create|learn|apply|improve|reduce|achieve|join|wrote|went|took|gave|ran|began|drove|saw|spoke]",
    correct: inForm("Participle"),
  },
  { ...needsPlural, match: `${MANY} [SINGULAR] ${NOUN_ENDS}` },
  { ...needsPlural, match: "two|three|four|five|six|seven|eight|nine|ten [year|month|week] of|ago|as|in|at" },
  { ...needsPlural, match: `one of DET most|main|best|biggest|greatest ADJ? [SINGULAR] ${NOUN_ENDS}|is|was` },
  { rule: "plural", message: "This needs the singular.", match: `every [PLURAL] ${NOUN_ENDS}`, correct: singular },
];
