import { type Brief, termsOf } from "@sincerely/documents";
import type { Problem, Range } from "@sincerely/prose";
import { excise } from "./excise";
import { proposal, readParts } from "./passages";
import { continues } from "./references";

const POSITION = /^(first|opening|second|third|fourth|fifth|last|final|closing) (paragraph|sentence|line)$/i;
const INDEXES: Readonly<Record<string, number>> = { first: 0, opening: 0, second: 1, third: 2, fourth: 3, fifth: 4 };

/** Takes out what is said of a topic: a list item or a clause where that is all, or else the sentence. */
export function proposeDrop(text: string, topic: string, brief: Brief): Problem[] {
  const { body } = readParts(text);
  const drop = (sentence: Range, rest = "", why = `You asked to drop "${topic}".`) =>
    proposal(text, sentence, "ask-drop", why, rest);
  const [, position, unit] = POSITION.exec(topic) ?? [];
  if (position) {
    const index = INDEXES[position.toLowerCase()] ?? -1;
    const line = [...new Set(body.map((sentence) => sentence.line))].at(index);
    const named = body.filter((sentence) =>
      unit?.toLowerCase() === "paragraph" ? sentence.line === line : sentence === body.at(index),
    );
    const [first, last] = [named[0], named.at(-1)];
    return first && last ? [drop({ start: first.start, end: last.end }, "", `You asked to drop the ${topic}.`)] : [];
  }

  const employer = brief.facts.some(({ position: job }) => job?.employer?.toLowerCase().includes(topic.toLowerCase()));
  const problems: Problem[] = [];
  let lineOfGone = -1;
  for (const sentence of body) {
    const mentions = mentionsOf(topic, sentence.text);
    const rest: string = (mentions.length > 0 && !employer && excise(sentence.text, mentions)) || "";
    const leans: boolean =
      lineOfGone === sentence.line &&
      (continues(sentence.text) || (employer && /^(?:There\b|I (?:\w+ )?also\b)/.test(sentence.text)));
    if (mentions.length > 0) problems.push(drop(sentence, rest));
    else if (leans) problems.push(drop(sentence, "", `This goes on from what you asked to drop, "${topic}".`));
    lineOfGone = leans || (mentions.length > 0 && !rest) ? sentence.line : -1;
  }
  return problems;
}

/** The topic's words in a sentence, if most of them are there. */
function mentionsOf(topic: string, sentence: string): Range[] {
  const keysOf = (words: string) => (termsOf(topic).length > 0 ? termsOf(words) : words.toLowerCase().split(" "));
  const wanted = new Set(keysOf(topic));
  const found = [...sentence.matchAll(/[\p{L}\d][\p{L}\d+#]*(?:[.-][\p{L}\d]+)*/gu)].flatMap(({ 0: word, index }) =>
    keysOf(word)
      .filter((key) => wanted.has(key))
      .map((key) => ({ key, start: index, end: index + word.length })),
  );
  return new Set(found.map(({ key }) => key)).size * 2 > wanted.size ? found : [];
}
