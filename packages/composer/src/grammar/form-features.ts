// What the fitted models see of a line's grammar. After a change here, run `pnpm --filter @sincerely/composer fit-lines`.

import { termsOf } from "@sincerely/english";
import { uncapitalised } from "./casing";
import { tagWords, type Word } from "./tagger";
import classes from "./weights/word-classes.json";

const CLOSED_CLASSES = new Set(["ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ", "SUBJECT", "PUNCT"]);
const BREAKS = new Set([",", ":", "–", ";"]);
const LONGEST_NOUN_PHRASE = 6;

const byWord = (lists: Record<string, string>): ReadonlyMap<string, string> =>
  new Map(Object.entries(lists).flatMap(([name, words]) => words.split(" ").map((word) => [word, name] as const)));
/** Whether a singular noun needs an article: `count`, `mass` or `either`. */
const NOUNS = byWord(classes.nouns);
/** What a line's first word usually is: an `active` past tense, a `participle` that describes, or a plain `verb`. */
export const OPENERS = byWord(classes.openers);

export const nounClassOf = (word: Word | undefined): string =>
  (word && NOUNS.get(word.key.replace(/'s$/, ""))) ?? (word && isPlural(word) ? "plural" : "?");

/** The tag, with the ending that tells "planned" from "planning" and "plans". */
function kindOf(word: Word | undefined): string {
  if (!word) return "END";
  const ending = /(?:ed|ing|ly)$/.exec(word.key)?.[0] ?? (word.isInflected ? (word.key.endsWith("s") ? "s" : "+") : "");
  return word.tag + ending;
}

export const isPlural = ({ key }: Word): boolean => /[^su']s$/.test(key);

/** A small word stands for itself, and any other for its kind. */
export const roleOf = (word: Word | undefined): string =>
  word && CLOSED_CLASSES.has(word.tag) ? word.key : kindOf(word);

/** The words of a line that has no subject, tagged as they would be after "I". */
export const afterSubject = (line: string): Word[] => tagWords(`I ${uncapitalised(line)}`).slice(1);

/** How a line opens, and how each of its later parts goes on. */
export function formFeatures(line: string, led = afterSubject(line)): string[] {
  const alone = tagWords(line);
  const start = led[0]?.tag === "ADV" && led[1]?.tag === "VERB" ? 1 : 0;
  const [first, second, third, fourth] = led.slice(start);
  const opens = kindOf(first);
  const next = `${first?.mark}${roleOf(second)}`;
  const opener = OPENERS.get(first?.key ?? "") ?? "?";
  const phrase = nounPhraseAt(alone, 0);
  const object = nounPhraseAt(led, start + 1);
  const features = [
    "bias",
    `first ${first?.key}`,
    `ending ${first?.key.slice(-2)}`,
    `opens ${opens}`,
    `alone ${kindOf(alone[start])} ${opens}`,
    `alone then ${kindOf(alone[start])} ${roleOf(alone[start + 1])}`,
    `opener ${opener}`,
    `opener then ${opener} ${opens} ${next}`,
    `opener object ${opener} ${nounClassOf(object.at(-1))} ${nounClassOf(first)}`,
    `noun ${nounClassOf(first)} ${opens}`,
    `head class ${nounClassOf(phrase.at(-1))} ${alone[0]?.tag === "DET"}`,
    `stem ${termsOf(first?.key ?? "")[0]}`,
    `object ${opens} ${kindOf(object.at(-1))} ${object.at(-1)?.mark || roleOf(led[start + 1 + object.length])}`,
    `second ${second?.key}`,
    `pair ${first?.key} ${next}`,
    `then ${opens} ${next}`,
    `then two ${opens} ${next} ${second?.mark}${roleOf(third)}`,
    `then kinds ${opens} ${kindOf(second)} ${kindOf(third)} ${kindOf(fourth)}`,
    `second's ending ${opens} ${second?.key.slice(-3)}`,
    `head ${kindOf(phrase.at(-1))} ${alone[0]?.tag === "DET"}`,
    `head word ${phrase.at(-1)?.key}`,
    `capitals ${/^\p{Lu}/u.test(second?.text ?? "")} ${/^\p{Lu}/u.test(third?.text ?? "")}`,
    `length ${Math.min(led.length, 6)}`,
    `last ${led.at(-1)?.key}`,
    `last kind ${kindOf(led.at(-1))} ${led.at(-1)?.mark}`,
  ];
  let depth = 0;
  for (const [at, word] of led.entries()) {
    depth += word.text.split("(").length - word.text.split(")").length;
    if (["PRON", "SUBJECT", "AUX"].includes(word.tag)) features.push(`has ${word.key}`, `has ${word.tag}`);
    if (word.tag === "AUX" && depth === 0) features.push(`verb after ${roleOf(led[at - 1])}`);
    if (!BREAKS.has(word.mark) || depth > 0 || at === led.length - 1) continue;
    const rest = led.slice(at + 1);
    const part = rest.slice(0, rest.findIndex(({ mark }) => BREAKS.has(mark)) + 1 || undefined);
    const isListed = rest.some(({ tag }) => tag === "CCONJ");
    features.push(
      `break ${word.mark}`,
      `break ${word.mark} ${isListed} ${roleOf(part[0])}`,
      `break ${word.mark} ${isListed} ${roleOf(part[0])} ${roleOf(part[1])}`,
      `break ${opens} ${kindOf(part[0])}`,
      `break from ${kindOf(word)} ${isListed} ${kindOf(part.at(-1))}`,
      `break word ${part[0]?.key}`,
      ...part.slice(1, 4).map((later) => `part has ${isListed} ${part[0]?.tag === "VERB"} ${roleOf(later)}`),
    );
  }
  return [...new Set(features)];
}

/** The words from `start` up to the next small word or mark. */
function nounPhraseAt(words: readonly Word[], start: number): Word[] {
  const phrase: Word[] = [];
  for (const word of words.slice(start, start + LONGEST_NOUN_PHRASE)) {
    const last = phrase.at(-1);
    const followsNoun = last !== undefined && (last.tag === "NOUN" || NOUNS.has(last.key));
    const describesIt =
      followsNoun && ["VERB", "ADV", "NUM"].includes(word.tag) && !NOUNS.has(word.key) && !isPlural(word);
    if (CLOSED_CLASSES.has(word.tag) || describesIt || word.text.startsWith("(")) break;
    phrase.push(word);
    if (word.mark || word.tag === "OWNER") break;
  }
  return phrase;
}

/** For each place in the line where a noun phrase could begin, what tells whether an article is missing there. */
export function gapFeatures(words: readonly Word[]): Map<number, string[]> {
  const gaps = new Map<number, string[]>();
  for (const [at, word] of words.entries()) {
    const before = words[at - 1];
    const phrase = nounPhraseAt(words, at);
    const head = phrase.at(-1);
    if (!before || !head || before.tag === "DET") continue;
    const after = head.mark || roleOf(words[at + phrase.length]);
    const lead = at === 1 ? `first${before.mark}` : before.mark || roleOf(before);
    const kind = kindOf(head);
    const opensPhrase = !before.mark && (at === 1 || ["ADP", "PART", "VERB", "SCONJ"].includes(before.tag));
    const noun = nounClassOf(head);
    const leads = at === 1 || before.mark ? lead : before.tag;
    gaps.set(at, [
      "bias",
      `lead ${lead}`,
      `before ${before.key}`,
      `two before ${roleOf(words[at - 2])} ${lead}`,
      `word ${word.key}`,
      `kind ${kindOf(word)}`,
      `head ${head.key}`,
      `head's ending ${head.key.slice(-3)}`,
      `class ${noun}`,
      `class opens ${noun} ${opensPhrase} ${word.tag === "NUM"}`,
      `class led ${noun} ${lead}`,
      `class then ${noun} ${opensPhrase} ${after}`,
      `class tagged ${noun} ${opensPhrase} ${head.tag}`,
      `classes ${opensPhrase} ${phrase.slice(0, 3).map(nounClassOf).join(" ")}`,
      `head kind ${kind}`,
      `opens ${opensPhrase} ${isPlural(head)} ${word.tag === "NUM"}`,
      `opens head ${opensPhrase} ${head.key}`,
      `opens listed ${opensPhrase} ${isPlural(head)} ${after}`,
      `head led ${kind} ${leads}`,
      `head sized ${kind} ${Math.min(phrase.length, 3)}`,
      `kind then ${kind} ${after}`,
      `led ${lead} ${kindOf(word)}`,
      `led head ${lead} ${kindOf(head)}`,
      `set phrase ${before.key} ${word.key}`,
      `compound ${phrase.at(-2)?.key} ${head.key}`,
      `shape ${phrase.slice(0, 3).map(kindOf).join(" ")}`,
      `head then ${head.key} ${after}`,
    ]);
  }
  return gaps;
}
