import { splitSentences } from "@sincerely/prose";
import { indefiniteArticle, restoreArticles } from "./articles";
import { lowerFirst, type Names } from "./casing";
import {
  DESCRIBING_PARTICIPLES,
  DETERMINERS,
  FINITE_VERBS,
  isFunctionWord,
  isNumber,
  PREPOSITIONS,
  STATE_WORDS,
  SUBORDINATORS,
} from "./function-words";
import { NOT_PEOPLE, ONE_OF_MANY, PEOPLE, PERSON_ENDING } from "./noun-lists";
import { isAdverb, leadingVerb, type Tense, toPredicate } from "./predicate";
import { tidy, withoutFullStop } from "./tidy";
import { readVerb } from "./verb-forms";
import { PASSIVE_OPENERS } from "./verb-lists";
import { bare, endsPhrase } from "./word-set";

/**
 * Part of a resume line, ready for the middle of a sentence. An `action` follows "I", `work` follows "my work
 * included", and a `statement` has a subject of its own.
 */
export type Clause = { shape: "action" | "work" | "statement"; text: string };

export type Reading = Tense & { names: Names; authorName: string | null };

const LONGEST_LABEL = 6;
const LONGEST_SUBJECT = 5;
/** "Food cost down from 34% to 28%". */
const MOVEMENT = /^((?:[\w-]+ ){0,2}[\w-]+) ((?:up|down) (?:from |by )?[$£€]?\d)/;

/** The clauses of a line. None, when its first part cannot be made grammatical; a later such part is left unsaid. */
export function toClauses(line: string, reading: Reading): Clause[] {
  const parts = splitSentences(withoutLabel(withoutSlashedVerbs(tidy(line)), reading)).flatMap(({ text }) =>
    splitParts(text),
  );
  const clauses: Clause[] = [];
  for (const part of parts) {
    const last = clauses.at(-1);
    const clause = toClause(part, reading);
    if (!last && (!clause || leansOnEarlierLine(clause))) return [];
    if (last && clause?.shape === "work" && /^[$£€]?\d/.test(part)) {
      last.text += restoreArticles(`, with ${clause.text}`);
    } else if (clause) clauses.push(clause);
  }
  return clauses;
}

const withoutSlashedVerbs = (line: string): string =>
  line.replace(/^(\p{L}+)\/(\p{L}+) /u, (whole, first: string, second: string) =>
    readVerb(bare(first)) && readVerb(bare(second)) ? `${first} and ${second.toLowerCase()} ` : whole,
  );

/** "Cost control: Cut waste by 8%" says all it has to say after the colon. */
function withoutLabel(line: string, reading: Reading): string {
  const [, label = "", rest = ""] = /^([^:–]+)(?::| –) (.+)$/.exec(line) ?? [];
  if (!rest || label.split(" ").length > LONGEST_LABEL) return line;
  if (/^(?:key |main )?(?:duties|responsibilities|achievements?|results?)\b/i.test(label)) return rest;
  // "Assisted the lead: rewired a school" would lose its "assisted".
  if (leadingVerb(label.split(" "))?.verb.form === "past") return line;
  const shape = toClause(withoutFullStop(rest).split(/[;:–]/, 1)[0]?.trim() ?? "", reading)?.shape;
  if (shape === "action" || shape === "statement") return rest;
  return `${label} (${lowerFirst(withoutFullStop(rest), reading.names)})`;
}

/** Cuts at semicolons, and at a dash or colon before a verb. Any other dash becomes a comma. */
function splitParts(sentence: string): string[] {
  return withoutFullStop(sentence)
    .replace(/( –|:) (?=(\S+))/g, (_, mark: string, next: string) => {
      if (readVerb(bare(next))?.form === "past") return "; ";
      return mark === ":" ? ": " : ", ";
    })
    .split(/; (?![^()]*\))(?:and )?/);
}

const leansOnEarlierLine = ({ shape, text }: Clause): boolean =>
  shape === "statement" && /^(?:this|that|these|those|it|they|there|here|as a result|then)\b/i.test(text);

function toClause(part: string, reading: Reading): Clause | null {
  const words = part.split(" ");
  const first = bare(words[0]);
  if (words.length < 2 || part.endsWith("?") || part.split("(").length !== part.split(")").length) return null;
  if (words[0] === "I") return fromFirstPerson(words.slice(1), reading);
  if (/^(?:his|her)$/.test(first)) return toClause(["My", ...words.slice(1)].join(" "), reading);
  const subject = thirdPersonSubject(part, reading.authorName);
  if (subject) return fromThirdPerson(part.slice(subject.length + 1), reading);

  const linked = withLinkingVerb(words, reading);
  if (linked) return { shape: "action", text: linked };
  const text = lowerFirst(part, reading.names);
  if (/^(?:zero|no) \D/i.test(part)) return { shape: "action", text: `had ${text}` };
  if (MOVEMENT.test(part) && leadingVerb(words)?.verb.form !== "past" && !hasOwnSubject(words)) {
    return { shape: "statement", text: text.replace(MOVEMENT, "$1 went $2") };
  }
  // "Used by 300 students" is about a thing that the line does not name.
  if (words[1] === "by" && readVerb(first)?.form === "past") return null;
  const isPast = leadingVerb(words)?.verb.form === "past" && !DESCRIBING_PARTICIPLES.has(first);
  if (!isPast && !DETERMINERS.has(words[1] ?? "") && hasOwnSubject(words)) return { shape: "statement", text };
  const predicate = DESCRIBING_PARTICIPLES.has(first) ? null : toPredicate(part, reading);
  if (predicate) return { shape: "action", text: predicate };
  if (/\b(?:I|we|my|our)\b/i.test(part) && (isFunctionWord(first) || /^I['’]/.test(part)))
    return { shape: "statement", text };
  const isNounPhrase =
    !PREPOSITIONS.has(first) && !SUBORDINATORS.has(first) && !isAdverb(first) && !STATE_WORDS.has(first);
  // An unlisted verb gives itself away by the determiner after it.
  const hidesVerb = DETERMINERS.has(words[1] ?? "") && !first.endsWith("ing");
  if (!isNounPhrase || hidesVerb) return null;
  const isGerund = readVerb(first)?.form === "gerund";
  return { shape: "work", text: isGerund ? restoreArticles(first + part.slice(first.length)) : text };
}

function fromFirstPerson(words: readonly string[], reading: Reading): Clause {
  const text = words.slice(words[0] === "also" ? 1 : 0).join(" ");
  if (!reading.ended) return { shape: "action", text };
  return { shape: "action", text: toPredicate(text, reading) ?? text.replace(/^am\b/, "was") };
}

function thirdPersonSubject(part: string, authorName: string | null): string | undefined {
  const subjects = ["He", "She", authorName, authorName?.split(" ", 1)[0]];
  return subjects.find(
    (subject): subject is string => !!subject && part.toLowerCase().startsWith(`${subject.toLowerCase()} `),
  );
}

function fromThirdPerson(predicate: string, reading: Reading): Clause | null {
  // "her" is "my" before a noun, and "me" otherwise.
  if (/\b(?:he|she|him|herself|himself)\b|\bher(?:$|,| (?:to|a|the|as|for)\b)/.test(predicate)) return null;
  const own = predicate.replace(/\b(?:his|her)\b/g, "my").replace(/^also /, "");
  const linked = own.replace(/(^|and )is\b/g, reading.ended ? "$1was" : "$1am").replace(/(^|and )has\b/g, "$1have");
  if (!/^(?:am|was|have)\b/.test(linked)) {
    const text = toPredicate(linked, reading);
    return text ? { shape: "action", text } : null;
  }
  return /\band \w+s \w/.test(linked) ? null : { shape: "action", text: linked };
}

/** Lines that need "am" or "was": "Promoted to…", "Responsible for…", "Fire warden". */
function withLinkingVerb(words: readonly string[], { ended, names }: Reading): string | null {
  const at = isAdverb(bare(words[0])) ? 1 : 0;
  const [word, next] = [bare(words[at]), bare(words[at + 1])];
  const be = ended ? "was" : "am";
  const line = words.join(" ");
  const lowered = line.charAt(0).toLowerCase() + line.slice(1);
  const follows = Object.hasOwn(PASSIVE_OPENERS, word) ? PASSIVE_OPENERS[word]?.split(" ") : undefined;
  const takesComplement = PREPOSITIONS.has(next) || next.endsWith("ing");
  if (STATE_WORDS.has(word) && takesComplement) return `${be} ${restoreArticles(lowered)}`;
  if (/^(?:in charge|on call|part|one) (?:of|for)\b/.test(lowered)) return `${be} ${restoreArticles(lowered)}`;
  if (/^named .* of the (?:year|quarter|month)\b/i.test(line)) return `was ${lowered}`;
  const head = personAtHead(words);
  if (head) {
    const phrase = lowerFirst(line, names).replace(/^(?:an?|the) /, "");
    const isOnlyOne = /^(?:of|for|to)$/.test(head.next) && !ONE_OF_MANY.has(head.noun);
    return `${be} ${isOnlyOne || /^(?:sole|only|main|top|primary) /.test(phrase) ? "the" : indefiniteArticle(phrase)} ${phrase}`;
  }
  const isPassive = follows?.some((allowed) => allowed === "*" || allowed === next);
  return isPassive ? `was ${lowered}` : null;
}

/** The noun for a person that the line's first phrase ends on, and the word after it. */
function personAtHead(words: readonly string[]): { noun: string; next: string } | null {
  const start = /^(?:an?|the)$/.test(bare(words[0])) ? 1 : 0;
  const isPerson = (noun: string) => PEOPLE.has(noun) || (PERSON_ENDING.test(noun) && !NOT_PEOPLE.has(noun));
  const first = bare(words[0]);
  const opensWithVerb = leadingVerb(words) && !DESCRIBING_PARTICIPLES.has(first) && !isPerson(first);
  if (opensWithVerb || readVerb(first)?.form === "gerund" || isNumber(first)) return null;
  for (let index = start; index < Math.min(words.length, start + LONGEST_SUBJECT + 1); index++) {
    const noun = bare(words[index]);
    const next = endsPhrase(words[index]) ? "" : (words[index + 1] ?? "");
    if (isFunctionWord(noun) && noun !== "of" && noun !== "and") return null;
    if (noun === "of" && words[index - 1] !== "point" && words[index - 1] !== "Point") return null;
    const endsHere =
      next === "" ||
      next.startsWith("(") ||
      (isFunctionWord(next) && !DETERMINERS.has(next)) ||
      /(?:ed|ing)$/.test(next);
    const isVerb = index === 0 && leadingVerb(words) !== null;
    if (endsHere && isPerson(noun) && !isVerb && !(next.endsWith("ing") && index === 0)) return { noun, next };
  }
  return null;
}

function hasOwnSubject(words: readonly string[]): boolean {
  if (/^(?:we|it|this|they|that|these)$/.test(bare(words[0]))) return true;
  const verbAt = words.slice(0, LONGEST_SUBJECT + 1).findIndex((word) => FINITE_VERBS.has(word));
  const subject = words.slice(0, Math.max(verbAt, 0));
  return (
    verbAt > 0 &&
    !subject.some((word) => SUBORDINATORS.has(word) || /^(?:and|to|for|with)$/.test(word) || endsPhrase(word))
  );
}
