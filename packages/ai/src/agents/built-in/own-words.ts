// Which of a message's words are meant for a draft.
import { INTENT_GROUPS, type Intent, overlaps, type Slot } from "@sincerely/core";
import { shareIn } from "@sincerely/evidence";
import { chanceOf, readByWords } from "@sincerely/intents";
import { splitSentences } from "@sincerely/prose";

/** From the first word of an argument to its last: "Anna Lee and Tom Wu". */
export function spanning({ text, slots }: Intent, slot: Slot): string | undefined {
  const [opening, closing] = [slots[slot]?.[0], slots[slot]?.at(-1)];
  const span = opening && closing && text.slice(text.indexOf(opening), text.lastIndexOf(closing) + closing.length);
  return slot === "words" || span === `${opening} and ${closing}` ? span : opening;
}

export const ownWords = (intent: Intent): string => spanning(intent, "words") || intent.text;

// "I want to join because" is part of the reason.
const OPENS_REASON = /\bi(?:['’]d| would)? (?:\w+ )?(?:want|like|love|am applying)\b[^.!?]*\b(?:because|as|since) $/i;
const REQUEST_FROM = 0.6;

/** The marked words, with any other sentence that speaks of the job, and without one that asks for an edit. */
export function motiveIn(intent: Intent, post = ""): string {
  const { text } = intent;
  const words = ownWords(intent);
  const at = text.indexOf(words);
  const lead = text.slice(0, at).search(OPENS_REASON);
  const marked = { start: lead < 0 ? at : lead, end: at + words.length };
  const sentences = splitSentences(text);
  const kept = sentences.flatMap((sentence) => {
    const isRequest =
      sentences.length > 1 && chanceOf(readByWords(sentence.text), ...INTENT_GROUPS.edit) >= REQUEST_FROM;
    if (overlaps(sentence, marked) && (!isRequest || sentence.start <= at))
      return text.slice(Math.max(marked.start, sentence.start), Math.min(marked.end, sentence.end));
    return !isRequest && !sentence.text.endsWith("?") && shareIn(post, sentence.text) > 0 ? sentence.text : [];
  });
  const [first = words, last = words] = [kept[0], kept.at(-1)];
  return text.slice(text.indexOf(first), text.lastIndexOf(last) + last.length);
}
