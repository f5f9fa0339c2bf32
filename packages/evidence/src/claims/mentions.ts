import { isAcronym, isCapitalised, isOpenWord, type Token } from "@sincerely/english";
import { isInDictionary } from "@sincerely/english/synonyms";

export type Mention = { name: string; tokens: Token[]; at: number };

/** Where a sentence names these organisations: in full, by their first words or by their initials. */
export function findMentions(tokens: readonly Token[], names: readonly { name: string; tokens: Token[] }[]): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (!isOpenWord(tokens[at]) && !isCapitalised(tokens[at])) continue;
    const [best] = names
      .map(({ name, tokens: wanted }) => ({ name, length: matchedLength(tokens, at, wanted) }))
      .sort((a, b) => b.length - a.length);
    if (!best?.length) continue;
    mentions.push({ name: best.name, tokens: tokens.slice(at, at + best.length), at });
    at += best.length - 1;
  }
  return mentions;
}

function matchedLength(tokens: readonly Token[], at: number, name: readonly Token[]): number {
  const wanted = name[0]?.word === "the" ? name.slice(1) : name;
  const first = tokens[at];
  if (!first || (first.text[0] !== wanted[0]?.text[0] && !isCapitalised(first))) return 0;
  if (first.word !== wanted[0]?.word && !isAcronym(first)) return 0;
  const same = (a = "", b = "") => a === b || (a === "&" && b === "and") || (a === "and" && b === "&");
  let length = 0;
  while (length < wanted.length && same(wanted[length]?.word, tokens[at + length]?.word)) length++;
  if (length === wanted.length) return length;
  if (
    isAcronym(first) &&
    wanted
      .filter(isOpenWord)
      .map(({ word }) => word[0])
      .join("") === first.word
  )
    return 1;
  while (length > 0 && !isOpenWord(wanted[length - 1])) length--;
  const isAnotherName = isCapitalised(tokens[at + length]);
  const isOrdinaryWord = length === 1 && (first.word.length < 3 || (at === 0 && isInDictionary(first)));
  return isAnotherName || isOrdinaryWord ? 0 : length;
}
