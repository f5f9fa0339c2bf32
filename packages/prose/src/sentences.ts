import type { Range } from "@sincerely/core";
import { wordSet } from "@sincerely/english";

// All in lower case, without the final full stop.

/** Something always follows these, so they never end a sentence. */
const LEADING_ABBREVIATIONS = wordSet(`
  mr mrs mx messrs mme mlle prof rev hon capt sgt lt cpl pvt maj cmdr supt attn
  e.g i.e eg ie cf vs viz incl excl esp approx p.s p.p.s n.b a.k.a`);

/** Ordinary words too, or able to close a sentence. They are abbreviations for certain only before a number. */
const BEFORE_A_NUMBER = wordSet(`
  no nos nr p pp fig figs vol ch sec art para ext tel ref est ca min max apt ste rm req rs
  jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun`);

/** These stand inside names and titles as often as at a sentence's end. The next word decides. */
const NAME_ABBREVIATIONS = wordSet(`
  dr drs ms st mt ft jr sr esq inc ltd co corp llc plc pty bros assn assoc dept univ inst govt intl natl
  asst mgr exec eng dir gen gov sen ave blvd rd hwy bldg al v m/s`);

/** These end a sentence exactly when a capital follows. */
const TRAILING_ABBREVIATIONS = wordSet(`
  etc yr yrs mo mos wk wks hr hrs mins lb lbs oz sq avg misc mgmt appt
  jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri`);

/** Words that often open a sentence and hardly ever continue a name. */
const SENTENCE_OPENERS = wordSet(`
  i we you he she it they there here this that these those the a an my our your his her its their
  and but so yet or however also then now today since after before when while if as although because
  in on at for from with by to over during across through within between under alongside beyond
  what who why how where which please thank thanks let do does did is are was were can could would should have has
  each every both all most many much some no not one earlier later previously currently recently together`);

export type Sentence = Range & { text: string };

// Runs between spaces. Scripts that put no space after a sentence are cut at their own full stops.
const TOKEN = /[^\s。！？]+(?:[。！？]+[」』）”]*)?|[。！？]+|\n/g;
const MARKS = ".!?…。！？؟।";
const CLOSERS = "\"'”’»)]}*_」』）";
const OPENING_PUNCTUATION = /^[^\p{L}\p{N}]+/u;
const LIST_NUMBER = /^(?:\d{1,2}(?:\.\d{1,2}){0,3}|[a-z]|[ivx]{2,4})$/i;
// "J", "U.S", "Ph.D" and "B.Eng", but not "Vue.js" or "x.io".
const INITIALS = /^(?:\p{Lu}|(?:\p{L}{1,2}\.){1,4}(?:\p{L}|\p{Lu}\p{Ll}{1,3}))$/u;
const BULLET = /^[-–—•*]+$/;
const CLOCK = /(?:^|\d)[ap]\.m$/;
const WEEKDAY_OR_ZONE = /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[A-Z]{2,4}\b|Eastern|Central|Mountain|Pacific)/;
const EMOTICON = /^(?:[:;=]-?[()DPp]+|(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}]|\uFE0F|\u200D)+)$/u;

function startOfTrailing(characters: string, token: string, end: number): number {
  let start = end;
  while (start > 0 && characters.includes(token.charAt(start - 1))) start--;
  return start;
}

/** `(really?)` has the word `really` and the mark `?`, and is closed. */
function readEnding(token: string): { word: string; mark: string; closed: boolean } {
  const markEnd = startOfTrailing(CLOSERS, token, token.length);
  const markStart = startOfTrailing(MARKS, token, markEnd);
  return { word: token.slice(0, markStart), mark: token.slice(markStart, markEnd), closed: markEnd < token.length };
}

// "A." is a further initial, not the article.
const opensSentence = (next: string): boolean =>
  /^\p{Lu}(?!\.)/u.test(next) && SENTENCE_OPENERS.has(/^[\p{L}&-]+/u.exec(next)?.[0].toLowerCase() ?? "");

function fullStopEnds(word: string, next: string, isFirst: boolean): boolean {
  const lower = word.toLowerCase();
  if (LEADING_ABBREVIATIONS.has(lower) || (isFirst && LIST_NUMBER.test(word))) return false;
  if (BEFORE_A_NUMBER.has(lower) && /^\d/.test(next)) return false;
  if (CLOCK.test(lower)) return /^\p{Lu}/u.test(next) && !WEEKDAY_OR_ZONE.test(next);
  // "MS" and "40 ms" are a degree and a time; only "Ms" is a title.
  if (TRAILING_ABBREVIATIONS.has(lower) || word === "ms" || word === "MS") return /^\p{Lu}/u.test(next);
  if (NAME_ABBREVIATIONS.has(lower) || INITIALS.test(word)) return opensSentence(next);
  return true;
}

function endsSentence(token: string, nextToken: string, isFirst: boolean): boolean {
  const { word, mark, closed } = readEnding(token);
  if (!mark) return false;
  const next = nextToken.replace(OPENING_PUNCTUATION, "");
  if (!next && !BULLET.test(nextToken)) return false;
  // After a quotation, a bracket or an ellipsis, lower case carries the sentence on.
  const isEllipsis = mark.endsWith("..") || mark.endsWith("…");
  if ((closed || isEllipsis) && !/^[\p{Lu}\p{Lo}]/u.test(next)) return false;
  return mark !== "." || fullStopEnds(word.replace(OPENING_PUNCTUATION, ""), next, isFirst);
}

/**
 * The sentences of a text, trimmed. A line break always ends one, and a list marker stays with its item.
 * `offset` is where the text stands in a longer one.
 */
export function splitSentences(text: string, offset = 0): Sentence[] {
  const sentences: Sentence[] = [];
  let start: number | null = null;
  let end = 0;
  let last = { token: "", isFirst: true };
  const close = () => {
    if (start !== null) sentences.push({ start: offset + start, end: offset + end, text: text.slice(start, end) });
    start = null;
  };

  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "\n") {
      close();
      continue;
    }
    // A smiley belongs to the words before it, on whichever side of the full stop it stands.
    if (start === null || !EMOTICON.test(token)) {
      if (endsSentence(last.token, token, last.isFirst)) close();
      last = { token, isFirst: start === null };
    }
    start ??= index;
    end = index + token.length;
  }
  close();
  return sentences;
}

// "This role" and "It would be a pleasure" stand alone. "This cut costs" and "There, I led" lean on the sentence before.
export const REFERS_BACK =
  /^(?:(?:this|that|these|those)\b(?! (?:role|position|post|job|letter|opportunity|application|year|month|week|is why)\b)|it (?:also |now |then )?(?:\w+ed|cut|won|led|made|grew|took|taught|gave|meant)\b|it was\b(?![^.!?]*\b(?:to|that|when|who|you|your|pleasure)\b)|they\b|there,? (?:i|we)\b|while there\b|in (?:the same|that) \w+|as a result\b|doing so\b)/i;
