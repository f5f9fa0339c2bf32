import type { Origin, OriginRange, Range } from "@sincerely/core";
import { diffArrays } from "diff";
import { type Sentence, splitSentences } from "../../sentences";
import { isBareLabel } from "../passage/passage";

/** A word or a punctuation mark. */
type Token = Range & { text: string; isWord: boolean };

/** `kept` was in the draft already. `followsCut` marks the place where the user took something out. */
export type TracedToken = Token & { origin: Origin | "kept"; followsCut: boolean };

type EditTrace = {
  tokens: TracedToken[];
  /** The draft with the user's changes and nobody else's. */
  userVersion: string;
};

const TOKEN = /([\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?)|\S/gu;
// The diff's cost grows with the square of this. Past it, a text is compared by whole sentences only.
export const MAX_DIFFERENCES = 1500;

/** Two pieces of text are the same whatever their spacing and quotation marks, which editors change unasked. */
const sameness = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ");

export const sentenceSet = (text: string): Set<string> =>
  new Set(splitSentences(text).map((sentence) => sameness(sentence.text)));

const tokenize = (text: string): Token[] =>
  Array.from(text.matchAll(TOKEN), ({ 0: token, 1: word, index }) => ({
    start: index,
    end: index + token.length,
    text: token,
    isWord: word !== undefined,
  }));

type Hunk = { kept: number; removed: number; added: number };

/** Each hunk is a run of kept tokens, then what was removed and added after it. */
function findHunks(before: Token[], after: Token[]): Hunk[] {
  const keys = (tokens: Token[]) => tokens.map(({ text }) => sameness(text));
  const changes = diffArrays(keys(before), keys(after), { maxEditLength: MAX_DIFFERENCES });
  if (!changes) return [{ kept: 0, removed: before.length, added: after.length }];
  let hunk: Hunk = { kept: 0, removed: 0, added: 0 };
  const hunks = [hunk];
  for (const { added, removed, value } of changes) {
    if (added || removed) hunk[added ? "added" : "removed"] += value.length;
    else {
      hunk = { kept: value.length, removed: 0, added: 0 };
      hunks.push(hunk);
    }
  }
  return hunks;
}

/** Tokens must be asked for in order. One that the user changed only part of is theirs. */
function originReader(origins: readonly OriginRange[]): (token: Range) => Origin {
  let at = 0;
  return ({ start, end }) => {
    while ((origins[at]?.end ?? Number.POSITIVE_INFINITY) <= start) at++;
    const next = origins[at + 1];
    return (next?.origin === "typed" && next.start < end ? next : origins[at])?.origin ?? "typed";
  };
}

const spell = (text: string, tokens: Token[]): string =>
  tokens
    .map(
      ({ start, end }) => (/\s+$/.exec(text.slice(Math.max(0, start - 2), start))?.[0] ?? "") + text.slice(start, end),
    )
    .join("");

/** Says of each token of `text` whether it was in `draft`, and if not, who put it there. */
export function traceEdit(
  draft: string,
  text: string,
  origins: readonly OriginRange[],
  isOwn: (origin: Origin) => boolean,
): EditTrace {
  const [before, after] = [tokenize(draft), tokenize(text)];
  const originOf = originReader(origins);
  const trace: EditTrace = { tokens: [], userVersion: "" };
  let read = 0;
  let followsCut = false;
  const take = (count: number) => after.slice(trace.tokens.length, trace.tokens.length + count);

  for (const hunk of findHunks(before, after)) {
    const kept = take(hunk.kept);
    for (const [index, token] of kept.entries()) {
      trace.tokens.push({ ...token, origin: "kept", followsCut: followsCut && index === 0 });
    }
    const added = take(hunk.added).map((token) => ({ ...token, origin: originOf(token), followsCut: false }));
    for (const token of added) trace.tokens.push(token);
    read += hunk.kept + hunk.removed;
    // A recogniser's words are the user's, but what they replaced says nothing of punctuation.
    const isUsers = added.every(({ origin }) => isOwn(origin) && origin !== "dictated");
    const replaced = before.slice(read - hunk.removed, read);
    trace.userVersion += spell(text, kept) + (isUsers ? spell(text, added) : spell(draft, replaced));
    followsCut = hunk.removed > 0 && hunk.added === 0;
  }
  return trace;
}

export type TracedSentence = Sentence & { tokens: TracedToken[] };

export const countWordsFrom = (tokens: TracedToken[], fits: (origin: TracedToken["origin"]) => boolean): number =>
  tokens.filter(({ isWord, origin }) => isWord && fits(origin)).length;

/** The sentences that the draft did not have. One that was only moved is not new, and a name or a date is no sentence. */
export function newSentences(draft: string, text: string, tokens: TracedToken[]): TracedSentence[] {
  const known = sentenceSet(draft);
  let at = 0;
  return splitSentences(text)
    .map((sentence) => {
      const first = at;
      while ((tokens[at]?.start ?? sentence.end) < sentence.end) at++;
      return { ...sentence, tokens: tokens.slice(first, at) };
    })
    .filter((sentence) => !known.has(sameness(sentence.text)) && !isBareLabel(sentence.text));
}

/** The user changed it, and no less than anybody else did. */
export function isOwnSentence({ tokens }: TracedSentence, isOwn: (origin: Origin) => boolean): boolean {
  const added = tokens.flatMap(({ origin }) => (origin === "kept" ? [] : [origin]));
  const own = added.filter(isOwn).length;
  return added.length === 0 ? tokens.some(({ followsCut }) => followsCut) : own >= added.length - own;
}

/** Some sentences of a text as a text of their own, on the lines that they had. */
export const excerpt = (text: string, sentences: Sentence[]): string =>
  sentences
    .map(({ start, end }, index) => {
      const gap = text.slice(sentences[index - 1]?.end ?? start, start);
      const lineBreak = gap === "\n" ? "\n" : "\n\n";
      return (gap.includes("\n") ? lineBreak : " ") + text.slice(start, end);
    })
    .join("")
    .trim();
