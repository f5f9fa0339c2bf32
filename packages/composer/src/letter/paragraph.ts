import { upperFirst } from "@sincerely/english";
import { countWords, splitSentences } from "@sincerely/prose";
import type { Voice } from "./voice";

/** A sentence in its mid-sentence form. It has a joint only where it belongs with the one before: the same job or purpose. */
export type Thought = { text: string; joint: ", and " | "; " | null; isWritten?: true };

export const thought = (text: string | null, joint: Thought["joint"] = null): Thought[] =>
  text ? [{ text, joint }] : [];

/** Finished words of the user's, which are neither joined nor reworded. A lead-in stands before them with a colon. */
export const written = (text: string, leadIn: string | null = null): Thought[] =>
  text ? [{ text: leadIn ? `${upperFirst(leadIn)}: ${text}` : text, joint: null, isWritten: true }] : [];

/** A courtesy, exclaimed by an author whose habit reaches `level`. */
export const exclaimed = (text: string | null, level: number, { manner }: Voice): string | null =>
  text && manner.exclamations >= level ? `${text}!` : text;

/** A finished sentence, or one that quotes the reference, takes nothing after it. */
const CLOSED = /[?!]$|\(reference /;

export function paragraph(thoughts: readonly Thought[], voice: Voice): string {
  const { manner } = voice;
  const sentences: { text: string; isJoined?: true; isWritten?: true | undefined }[] = [];
  for (const { text, joint, isWritten } of thoughts) {
    const last = sentences.at(-1);
    const mark = last && markFor(joint, last.text, text, voice);
    const joins =
      last &&
      mark &&
      !last.isJoined &&
      !last.isWritten &&
      !CLOSED.test(last.text) &&
      !text.endsWith("?") &&
      countWords(`${last.text} ${text}`) <= manner.longestJoined &&
      voice.allows(mark);
    if (joins) sentences.splice(-1, 1, { text: last.text + mark + text, isJoined: true });
    else sentences.push({ text, isWritten });
  }
  return sentences
    .map(({ text, isWritten }) =>
      isWritten ? text : voice.finish(upperFirst(text)) + (/[.?!]$/.test(text) ? "" : "."),
    )
    .join(" ");
}

function markFor(joint: Thought["joint"], first: string, second: string, { manner, style }: Voice): string | null {
  if (joint === null) return null;
  // An author of long sentences and no semicolons still runs on with "and I also".
  const runsOn = manner.pause === null && style.avgSentenceLen === "long" && second.startsWith("I also ");
  if ((joint === "; " && !runsOn) || /, and | and I /.test(`${first} ${second}`)) return manner.pause;
  return manner.sparesCommas ? " and " : ", and ";
}

/**
 * Breaks or merges paragraphs, for an author whose own are shorter or longer. Lists stay as they are, and so does a
 * paragraph that holds one of the `kept` passages.
 */
export function reflow(paragraphs: readonly string[], { manner }: Voice, kept: readonly string[] = []): string[] {
  const { paragraphSentences } = manner;
  const isFixed = (text: string) => text.includes("\n") || kept.some((passage) => text.includes(passage));
  if (paragraphSentences === null) return [...paragraphs];
  const usual = Math.max(1, Math.round(paragraphSentences));
  const flowed: string[][] = [];
  for (const text of paragraphs) {
    const sentences = isFixed(text) ? [text] : splitSentences(text).map((sentence) => sentence.text);
    const last = flowed.at(-1);
    if (last && last.length + sentences.length <= usual && !isFixed(last.join(" ")) && !isFixed(text)) {
      last.push(...sentences);
      continue;
    }
    const size = Math.ceil(sentences.length / Math.max(1, Math.round(sentences.length / usual)));
    for (let from = 0; from < sentences.length; from += size) flowed.push(sentences.slice(from, from + size));
  }
  return flowed.map((sentences) => sentences.join(" "));
}
