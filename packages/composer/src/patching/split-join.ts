import { upperFirst } from "@sincerely/english";
import { countWords } from "@sincerely/prose";
import { shorten } from "./shorten";

const SHORTEST_SENTENCE = 4;
// Of the whole. Low enough for one cut, and too high for a second.
const LONGEST_PART = 0.7;
const JOINT = /(?:, and|;|, but|, so| [–—]) (?=(?:I|my|we|it|you|your|that is|this)\b)/g;
const OPENERS: Readonly<Record<string, string>> = { ", but ": "But ", ", so ": "So " };
const SUBJECT = /^((?:[^,]{2,80}, )?I (?:also )?)(.+)([.!])$/;
const DEPENDENT = /^(?:when|while|although|because|if|since|after|before)\b[^,]*$/i;

/** Two or more sentences for one, where each part can stand. */
export function split(sentence: string): string | null {
  const middle = sentence.length / 2;
  const joints = [...sentence.matchAll(JOINT)].sort((a, b) => Math.abs(a.index - middle) - Math.abs(b.index - middle));
  for (const { 0: joint, index } of joints) {
    const [head, tail] = [sentence.slice(0, index), sentence.slice(index + joint.length)];
    const isOpen = head.lastIndexOf("(") > head.lastIndexOf(")") || DEPENDENT.test(head);
    // "…, and my degree" may end a list.
    const hasVerb =
      /^(?:I|we|it|you|that is)\b/.test(tail) ||
      joint === "; " ||
      /^(?:\S+ ){1,5}(?:is|are|was|has|includes?|\w+ed) /.test(tail);
    if (isOpen || !hasVerb || Math.min(countWords(head), countWords(tail)) < SHORTEST_SENTENCE) continue;
    const opener = OPENERS[joint];
    return `${head}. ${opener ? opener + tail : upperFirst(tail)}`;
  }
  const [, subject, predicate = "", mark] = SUBJECT.exec(sentence) ?? [];
  const [first, ...rest] = shorten(
    { shape: "action", text: predicate },
    Math.ceil(countWords(predicate) * LONGEST_PART),
  );
  if (!subject || !first || rest.length === 0) return null;
  const later = rest.map(({ shape, text }) => (shape === "action" ? `I also ${text}` : upperFirst(text)));
  return `${[subject + first.text, ...later].join(". ")}${mark}`;
}

const LONGEST_JOINED = 36;

/** One sentence for two that the author says of themselves. */
export function join(first: string, second: string): string | null {
  const fits = countWords(first) + countWords(second) <= LONGEST_JOINED && !/, and |;|:/.test(first + second);
  const canFollow = /^(?:I|My|That|This|It)\b/.test(second) && second.endsWith(".");
  if (!fits || !canFollow || !first.endsWith(".") || !/\bI\b/.test(first)) return null;
  return `${first.slice(0, -1)}, and ${second.replace(/^(?!I\b)./, (letter) => letter.toLowerCase())}`;
}
