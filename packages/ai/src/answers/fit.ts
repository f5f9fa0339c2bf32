// Fits a saved answer to a form's limit. No sentence loses a figure or a qualifier, and whatever goes is quoted.

import { checkDraft } from "@sincerely/checks";
import { dependsOn, withoutTail } from "@sincerely/composer/editing";
import { isUserError, type LengthLimit, type Range, type Writer } from "@sincerely/core";
import { counted, hasFigure, readFigures, tokenize, wordSet } from "@sincerely/english";
import { shareIn } from "@sincerely/evidence";
import { fitsLimit, lengthIn, splitSentences } from "@sincerely/prose";
import { buildBrief, buildCheckContext, type DraftRequest } from "../brief/brief";

/** Words that deny, condition or bound what is said. Without their sentence, the rest would claim too much. */
const QUALIFIERS = wordSet(`
  not no never but although though however unless until if only except provided providing subject depending depends
  pending plus excluding including negotiable flexible expires`);
// A model's shorter answer is made of the user's own words, to this share.
const OWN_WORDS = 0.8;

const qualifiersIn = (text: string) => tokenize(text).flatMap(({ word }) => (QUALIFIERS.has(word) ? word : []));
export const canBeSpared = (text: string): boolean => !hasFigure(text) && qualifiersIn(text).length === 0;
const figuresIn = (text: string) =>
  [...new Set(readFigures(tokenize(text)).map(({ value, currency, bound }) => `${value}${currency}${bound}`))].sort();

export const withoutSentences = (text: string, gone: readonly Range[]): string =>
  gone
    .toSorted((a, b) => b.start - a.start)
    .reduce((left, { start, end }) => left.slice(0, start) + left.slice(end).replace(/^ +/, ""), text)
    .replace(/ +$/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** Whole sentences go from the end, and then the ending of one. The first stays, since it is the answer. */
function cutToFit(text: string, limit: LengthLimit): { text: string; cut: string[] } | null {
  const sentences = splitSentences(text);
  const gone = new Set<(typeof sentences)[number]>();
  const left = () => withoutSentences(text, [...gone]);
  for (const [at, sentence] of [...sentences.entries()].slice(1).reverse()) {
    const next = sentences[at + 1];
    const isLeanedOn = next && !gone.has(next) && dependsOn(sentence.text, next.text);
    if (!fitsLimit(left(), limit) && canBeSpared(sentence.text) && !isLeanedOn) gone.add(sentence);
  }
  const cut = sentences.flatMap((sentence) => (gone.has(sentence) ? sentence.text : []));
  if (fitsLimit(left(), limit)) return { text: left(), cut };

  for (const sentence of sentences.filter((one) => !gone.has(one)).reverse()) {
    const rest = withoutTail(sentence.text);
    const ending = rest && sentence.text.slice(rest.length - 1).replace(/^\W+/, "");
    const trimmed = left().replace(sentence.text, () => rest ?? "");
    if (ending && canBeSpared(ending) && fitsLimit(trimmed, limit))
      return { text: trimmed, cut: [`…${ending}`, ...cut] };
  }
  return null;
}

/** A model's shorter wording, if code finds it faithful. */
async function reword(text: string, limit: LengthLimit, request: DraftRequest, writer: Writer, signal?: AbortSignal) {
  const ask = `Shorten it to at most ${limit.max} ${limit.unit}. Keep my words, and every figure and qualifier.`;
  const reply = await writer
    .edit?.(buildBrief(request), { text, ask, earlier: [], own: [] }, { signal })
    // The whole answer is worth having though the model is down.
    .catch((error: unknown) => (isUserError(error) && !signal?.aborted ? null : Promise.reject(error)));
  if (!reply || !fitsLimit(reply.text, limit)) return null;
  const isFaithful =
    `${figuresIn(reply.text)}` === `${figuresIn(text)}` &&
    `${qualifiersIn(reply.text).sort()}` === `${qualifiersIn(text).sort()}` &&
    shareIn(text, reply.text) >= OWN_WORDS &&
    !checkDraft(reply.text, buildCheckContext(request)).problems.some(({ category }) => category === "fact");
  return isFaithful ? reply.text : null;
}

/** `request` has the limit, and the answer as the user's reply. One whose first sentence cannot fit stays whole. */
export async function fitAnswer(
  text: string,
  request: DraftRequest,
  writer: Writer,
  signal?: AbortSignal,
): Promise<{ text: string; notice?: string }> {
  const { limit } = request;
  if (!limit || fitsLimit(text, limit)) return { text };
  const size = counted(limit.max, limit.unit.slice(0, -1));
  const shorter = cutToFit(text, limit);
  if (shorter) return { text: shorter.text, notice: `To fit ${size}, I cut: “${shorter.cut.join(" ")}”` };
  const reworded = await reword(text, limit, request, writer, signal);
  if (reworded) return { text: reworded, notice: `To fit ${size}, the model shortened it. Read it once.` };
  const start = splitSentences(text).findLast(({ end }) => fitsLimit(text.slice(0, end), limit));
  if (start) {
    const notice = `To fit ${size}, I cut: “${text.slice(start.end).trim()}” Check that the rest is true without it.`;
    return { text: text.slice(0, start.end), notice };
  }
  const over = lengthIn(limit.unit, text) - limit.max;
  const notice = `It could not fit ${size} without losing a figure, a qualifier or its point, so it is whole and ${over} over. Choose what to cut.`;
  return { text, notice };
}
