import { upperFirst } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { uncapitalised } from "../grammar/casing";
import { predict } from "../grammar/linear-model";
import { isRival, pronounFeatures, THEY, wordFeatures } from "../grammar/sense-features";
import { tagWords } from "../grammar/tagger";
import asides from "../grammar/weights/asides.json";
import pronounModel from "../grammar/weights/pronouns.json";

export type OwnWords = {
  text: string;
  /** False when it opens with a phrase, which can only stand after a colon. A sentence may lack its "I". */
  opensWhole: boolean;
  /** What was said to the assistant and not to the reader, such as "Leave her name out". The text is without it. */
  asides: string[];
  /** What may have been. The text has it. */
  doubtful: string[];
};

const ASIDE_FROM = { surely: 0.99, perhaps: 0.85 };
// A wrong "you" says something untrue of the reader, where a "they" that is left only reads oddly.
const MEANS_READER = { first: 0.75, later: 0.4, perhaps: 0.15 };
const CHAT_NOISE =
  / ?(?:\p{Extended_Pictographic}(?:\uFE0F|\u200D|\p{Emoji_Modifier})*|[:;]-?\)(?=[ .]|$)|,? \b(?:[Hh]a(?:ha)+|lol)\b)| +(?=[,.](?: |$))|(?<=\p{L}{2}) x{1,3}(?=\.?$)/gu;

const TO_READER: Readonly<Record<string, string>> = { they: "you", their: "your", theirs: "yours", them: "you" };

/** The user's sentences as they typed them, each with a capital and a full stop. No word is added. */
export function ownSentences(typed: string): OwnWords {
  const sentences = typed
    .trim()
    .replace(/^["“]([^"“”]*)["”]$/, "$1")
    .replace(/^because,? (?!of\b|[^.!?]{0,200}, (?:i|we)\b)(?=\S)/i, "")
    .replace(/(?<=^|[\s(])i\b(?![.-]\w)/g, "I")
    .split("\n")
    .flatMap((line) => splitSentences(line.replace(/\s+/g, " ").trim().replace(CHAT_NOISE, "")))
    .map(({ text }) => upperFirst(text.replace(/[,;:\s]{1,6}$/, "")))
    .filter((text) => /[\p{L}\d]/u.test(text))
    .map((text) => text + (/[.?!…]["”)]?$/.test(text) ? "" : "."));
  const meant = sentences.filter((sentence) => chanceOfAside(sentence) < ASIDE_FROM.surely);
  const kept = meant.length > 0 ? meant : sentences;
  return {
    text: kept.join(" "),
    opensWhole: kept.length > 0 && isWhole(kept[0] ?? ""),
    asides: sentences.filter((sentence) => !kept.includes(sentence)),
    doubtful: kept.filter((sentence) => chanceOfAside(sentence) >= ASIDE_FROM.perhaps),
  };
}

/** Without the capital that it has only for opening a line. A word that may be a name keeps it. */
export function afterColon(text: string): string {
  const [first, second] = tagWords(text);
  const isCommon = first?.isKnown && first.tag !== "PROPN" && /^(?!I\b)\p{Lu}[\p{Ll}'’-]*\W?$/u.test(first.text);
  return isCommon && !(first.tag !== "DET" && /^\p{Lu}\p{Ll}/u.test(second?.text ?? "")) ? uncapitalised(text) : text;
}

const chanceOfAside = (sentence: string): number =>
  predict(asides, wordFeatures(sentence.replace(/[.!?]$/, ""))).get("yes") ?? 0;

/** Whether it has a verb of its own, before any clause that only describes. */
function isWhole(sentence: string): boolean {
  const words = tagWords(sentence);
  const end = words.findIndex(({ key }, at) => at > 0 && /^(?:that|which|who|where|how|what)$/.test(key));
  return words.slice(0, end < 0 ? undefined : end).some(({ tag, key }, at) => {
    const isVerb = tag === "AUX" || (tag === "VERB" && !key.endsWith("ing") && words[at - 1]?.key !== "to");
    return isVerb || tag === "SUBJECT" || /^(?:i|we)(?:$|')/.test(key);
  });
}

/**
 * Words about the employer, turned to face the employer: "they" becomes "you". All are turned or none, and none once
 * something else has been named that one could mean. `isUnsure` says that one which may mean the employer was left.
 */
export function facingReader(text: string): { text: string; isUnsure: boolean } {
  const words = tagWords(text);
  const pronouns = words.flatMap(({ key }, at) =>
    THEY.test(key) ? { at, chance: predict(pronounModel, pronounFeatures(words, at)).get("employer") ?? 0 } : [],
  );
  const [first] = pronouns;
  const isPlain =
    first !== undefined &&
    // The tagger reads only so far.
    words.length === text.split(/\s+/).filter(Boolean).length &&
    first.chance >= MEANS_READER.first &&
    pronouns.every(({ chance }) => chance >= MEANS_READER.later) &&
    // "My family gets their care here"
    !words.slice(0, first.at).some(({ tag }) => tag === "NOUN") &&
    !words.slice(0, pronouns.at(-1)?.at).some(isRival);
  if (!isPlain) return { text, isUnsure: pronouns.some(({ chance }) => chance >= MEANS_READER.perhaps) };
  const turned = text.replace(/\bthe(?:y|irs?|m)\b/gi, (old) => {
    const reader = TO_READER[old.toLowerCase()] ?? old;
    return old.startsWith("T") ? upperFirst(reader) : reader;
  });
  return { text: turned, isUnsure: false };
}
