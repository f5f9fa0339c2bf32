import { upperFirst } from "@sincerely/english";
import { type Vocabulary, WORD } from "./names";

// After a word such as "a", it is being talked about. "New line" is so often meant that it must stand apart.
const PARAGRAPH =
  / ?(?<!\b(?:an?|the|this|that|each|every|one|my|your|whole|brand) )\b(?:new|next) paragraph\b[.,!]? */gi;
const LINE = /(?<=^|[.,!?\n]) *new ?line(?:[.,!] *|$)/gi;
// A recogniser often hears a comma before "new paragraph". Only a greeting or a sign-off ends on one.
const KEEPS_COMMA =
  /^ *(?:dear|hi|hello|hey|good \w+|to whom)\b[^,!?]{0,50}$|(?:^|[.!?]) *(?:\w+ ){0,2}(?:sincerely|faithfully|truly|regards|wishes|best|cheers|thanks|thank you)$/i;
const LONGEST_GREETING = 80;
const SENTENCE_END = /(?:^|\n|[.!?]["”’)]*)[ \t]*$/;

/**
 * What to insert for a final between `before` and `after`: its spoken commands carried out, with the spaces and the
 * capital that the place needs. A recogniser starts every segment as a sentence, even after a pause in mid-sentence.
 */
export function insertionFor(final: string, { before = "", after = "" }, vocabulary: Vocabulary): string {
  const tail = before.slice(-20);
  const laidOut = final
    .replace(PARAGRAPH, "\n\n")
    .replace(/,(?=\n\n)/g, (comma, at: number, all: string) =>
      KEEPS_COMMA.test((before.slice(-LONGEST_GREETING) + all.slice(0, at)).split("\n").at(-1) ?? "") ? comma : ".",
    )
    .replace(LINE, "\n")
    .replace(/(?<=\n)\p{Ll}/gu, upperFirst)
    // Breaks that are there already count.
    .replace(/^\n+/, (breaks) => (before === "" ? "" : breaks.slice(/\n*$/.exec(tail)?.[0].length)));
  const cased = SENTENCE_END.test(tail) ? upperFirst(laidOut) : inMidSentence(laidOut, vocabulary);
  const text = /^ *[\p{Ll}.,;:!?]/u.test(after) ? cased.replace(/\.$/, "") : cased;
  const spaceBefore = /[^\s(“]$/.test(tail) && /^\S/.test(text);
  const spaceAfter = /^[\p{L}\p{N}]/u.test(after) && /\S$/.test(text);
  return `${spaceBefore ? " " : ""}${text}${spaceAfter ? " " : ""}`;
}

function inMidSentence(text: string, { knownText, isCommonWord }: Vocabulary): string {
  const [first = "", second = ""] = text.match(WORD) ?? [];
  const isPlain = /^(?:A|\p{Lu}\p{Ll}+(?:['’]\p{Ll}+)?)$/u.test(first) && text.startsWith(first);
  const opensName = /^\p{Lu}/u.test(second) && knownText.includes(`${first} ${second}`);
  const isCommon = isCommonWord(first.toLowerCase().replace(/['’].*/, ""));
  return isPlain && isCommon && !opensName ? first.toLowerCase() + text.slice(first.length) : text;
}
