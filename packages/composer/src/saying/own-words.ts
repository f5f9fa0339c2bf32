import { splitSentences } from "@sincerely/prose";
import { upperFirst } from "../grammar/casing";
import { predict } from "../grammar/linear-model";
import { isRival, pronounFeatures, THEY, typedFeatures } from "../grammar/sense-features";
import { tagWords } from "../grammar/tagger";
import pronouns from "../grammar/weights/pronouns.json";
import typedSentences from "../grammar/weights/typed-sentences.json";

export type OwnWords = {
  text: string;
  /** When it does not open with a sentence, it can only stand after a colon. */
  opensWhole: boolean;
  /** A few opening words that only name the subject, such as "Probably the audit one". The text is without them. */
  aside: string | null;
};

// The chance from which a sentence is taken to be whole, with a pronoun in it that could be its subject and without.
const WHOLE_FROM = { withPronoun: 0.1, without: 0.4 };
const ASIDE_FROM = 0.5;
// A wrong "you" says something untrue of the reader. After a plural noun, only a sentence's first word is ever turned.
const MEANS_READER = { alone: 0.7, goingOn: 0.5, afterRival: 0.93, perhaps: 0.15 };
const LONGEST_ASIDE = 6;
const CHAT_NOISE =
  / ?(?:\p{Extended_Pictographic}(?:\uFE0F|\u200D|\p{Emoji_Modifier})*|,? \b(?:ha(?:ha)+|lol)\b)| +(?=[,.](?: |$))/giu;

const TO_READER: Readonly<Record<string, string>> = { they: "you", their: "your", theirs: "yours", them: "you" };

/** The user's sentences as they typed them, each with a capital and a full stop. No word is added. */
export function ownSentences(typed: string): OwnWords {
  const sentences = typed
    .trim()
    .replace(/^["“]([^"“”]*)["”]$/, "$1")
    .replace(/^because,? (?!of\b)(?=\S)/i, "")
    .replace(/\bi\b(?![.-]\w)/g, "I")
    .split(/\s*\n\s*/)
    .flatMap((line) => splitSentences(line.replace(/\s+/g, " ").replace(CHAT_NOISE, "")))
    .map(({ text }) => upperFirst(text.replace(/[,;:\s]{1,6}$/, "")))
    .filter((text) => /[\p{L}\d]/u.test(text))
    .map((text) => text + (/[.?!…]["”)]?$/.test(text) ? "" : "."));
  const [first = "", second] = sentences;
  const aside = second && !/^(?:It|That|They|This)\b/.test(second) && read(first).isAside ? first : null;
  const kept = sentences.slice(aside ? 1 : 0);
  return { text: kept.join(" "), opensWhole: kept.length > 0 && read(kept[0] ?? "").isWhole, aside };
}

function read(sentence: string): { isWhole: boolean; isAside: boolean } {
  const words = tagWords(sentence);
  const chances = predict(typedSentences, typedFeatures(sentence.replace(/[.!?]$/, "")));
  const hasPronoun = words.some(({ tag, key }) => tag === "SUBJECT" || /^(?:i|we|it|they|you)$/.test(key));
  const isSlight = !hasPronoun && words.length <= LONGEST_ASIDE && !/\d/.test(sentence);
  return {
    isWhole: /^I\b/.test(sentence) || (chances.get("whole") ?? 0) >= WHOLE_FROM[hasPronoun ? "withPronoun" : "without"],
    isAside: isSlight && (chances.get("aside") ?? 0) >= ASIDE_FROM,
  };
}

/**
 * Words about the employer, turned to face the employer: "they" becomes "you" where it plainly means them. `isUnsure`
 * says that one which may was left as it is.
 */
export function facingReader(text: string): { text: string; isUnsure: boolean } {
  const words = tagWords(text);
  let [bound, isUnsure] = [MEANS_READER.alone, false];
  const turned = text
    .trim()
    .split(/(?<=\s)(?=\S)/)
    .map((piece, at) => {
      const word = words[at];
      if (word && isRival(word)) bound = MEANS_READER.afterRival;
      if (!word || !THEY.test(word.key)) return piece;
      const chance = predict(pronouns, pronounFeatures(words, at)).get("employer") ?? 0;
      const mayTurn = bound !== MEANS_READER.afterRival || /[.!?]/.test(words[at - 1]?.mark ?? "");
      if (!mayTurn || chance < bound) {
        isUnsure ||= chance >= MEANS_READER.perhaps;
        return piece;
      }
      bound = MEANS_READER.goingOn;
      return piece.replace(/\p{L}+/u, (old) => {
        const reader = TO_READER[old.toLowerCase()] ?? old;
        return /^T/.test(old) ? upperFirst(reader) : reader;
      });
    });
  return { text: turned.join(""), isUnsure };
}
