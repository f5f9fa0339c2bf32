import type { Brief, Problem, Range } from "@sincerely/core";
import { termsOf } from "@sincerely/english";
import { excise } from "./excise";
import { proposal, readParts } from "./passages";
import { dependsOn, standAlone, withoutPointers } from "./references";
import { factToldBy, namesEmployer } from "./restate";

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

  // "Research and development" is one topic where the text has it so, and "Excel and Spanish" is two.
  const topics = text.toLowerCase().includes(topic.toLowerCase()) ? [topic] : topic.split(/,? (?:and|or) |, /);
  const isDropped = (employer?: string | null) =>
    topics.some((one) => employer && mentionsOf(one, employer).length > 0);
  const employer = brief.facts.some(({ position: job }) => isDropped(job?.employer));
  const problems: Problem[] = [];
  let gone: { text: string; line: number } | null = null;
  for (const sentence of body) {
    const lost: string = gone?.line === sentence.line ? gone.text : "";
    const mentions = topics.flatMap((one) => mentionsOf(one, sentence.text));
    const rest: string = (mentions.length > 0 && !employer && excise(sentence.text, mentions)) || "";
    const isThere =
      !namesEmployer(sentence.text, brief) &&
      (/^(?:There\b|I (?:\w+ )?also\b)/.test(sentence.text) ||
        isDropped(factToldBy(sentence.text, brief)?.position?.employer));
    const leans: boolean = lost !== "" && (dependsOn(lost, sentence.text) || (employer && isThere));
    const alone = lost ? standAlone(withoutPointers(sentence.text, lost, brief), lost, brief) : sentence.text;
    if (mentions.length > 0) problems.push(drop(sentence, rest));
    else if (leans) problems.push(drop(sentence, "", `This goes on from what you asked to drop, "${topic}".`));
    else if (alone !== sentence.text)
      problems.push(drop(sentence, alone, "This has to stand without the sentence before."));
    gone = leans || (mentions.length > 0 && !rest) ? { text: `${lost} ${sentence.text}`, line: sentence.line } : null;
  }
  return problems;
}

/** The topic's words in a sentence, if most of them are there. */
export function mentionsOf(topic: string, sentence: string): Range[] {
  const keysOf = (words: string) => (termsOf(topic).length > 0 ? termsOf(words) : words.toLowerCase().split(" "));
  const wanted = new Set(keysOf(topic));
  const found = [...sentence.matchAll(/[\p{L}\d][\p{L}\d+#]*(?:[.-][\p{L}\d]+)*/gu)].flatMap(({ 0: word, index }) =>
    keysOf(word)
      .filter((key) => wanted.has(key))
      .map((key) => ({ key, start: index, end: index + word.length })),
  );
  return new Set(found.map(({ key }) => key)).size * 2 > wanted.size ? found : [];
}
