import { countWords } from "@sincerely/prose";
import { upperFirst } from "../grammar/casing";
import type { Voice } from "./voice";

/** A sentence in its mid-sentence form, with the joint by which it may be run on from the one before. */
export type Thought = { text: string; joint: ", and " | "; " | ": " | null };

export const thought = (text: string | null, joint: Thought["joint"] = null): Thought[] =>
  text ? [{ text, joint }] : [];

/** Two thoughts share a sentence when it comes to no more words than this. */
const LONGEST_JOINED = { short: 0, medium: 25, long: 52 } as const;

/** A question, or a sentence that quotes the reference, stands alone. */
const CLOSED = /\?$|\(reference /;

export function paragraph(thoughts: readonly Thought[], voice: Voice): string {
  const length = voice.style.avgSentenceLen;
  const sentences: { text: string; joints: string[] }[] = [];
  for (const { text, joint } of thoughts) {
    const last = sentences.at(-1);
    const wanted = joint && last && (/, and /.test(last.text + text) && joint === ", and " ? "; " : joint);
    const joins =
      last &&
      wanted &&
      (length === "long"
        ? !last.joints.includes(wanted) && last.joints.length < 2
        : wanted === ", and " && last.joints.length === 0) &&
      !CLOSED.test(last.text) &&
      !text.endsWith("?") &&
      countWords(`${last.text} ${text}`) <= LONGEST_JOINED[length] &&
      voice.allows(wanted);
    if (joins) sentences.splice(-1, 1, { text: last.text + wanted + text, joints: [...last.joints, wanted] });
    else sentences.push({ text, joints: [] });
  }
  return sentences.map(({ text }) => voice.finish(upperFirst(text)) + (/[.?]$/.test(text) ? "" : ".")).join(" ");
}
