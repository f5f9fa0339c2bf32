import { type Brief, type Change, overlaps, type Problem, type Range } from "@sincerely/core";
import { termsOf } from "@sincerely/english";
import { excise } from "./excise";
import { proposal, readParts } from "./passages";
import { readPlace } from "./places";
import { dependsOn, standAlone, withoutPointers } from "./references";
import { factToldBy, namesEmployer } from "./restate";

/** Takes out what is said of a topic: a list item or a clause where that is all, or else the sentence. */
export function proposeDrop(text: string, change: Extract<Change, { type: "drop" }>, brief: Brief): Problem[] {
  const { body } = readParts(text);
  const placed = change.within ? null : readPlace(change.topic, text).ranges;
  const [within, topic] = placed ? [placed, ""] : [change.within, change.topic];
  const drop = (sentence: Range, rest = "", why = `You asked to drop ${topic ? `"${topic}"` : "this"}.`) =>
    proposal(text, sentence, "ask-drop", why, rest);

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
    const isMeant = within ? within.some((range) => overlaps(range, sentence)) : mentions.length > 0;
    const rest: string = (isMeant && mentions.length > 0 && !employer && excise(sentence.text, mentions)) || "";
    const isThere =
      !namesEmployer(sentence.text, brief) &&
      (/^(?:There\b|I (?:\w+ )?also\b)/.test(sentence.text) ||
        isDropped(factToldBy(sentence.text, brief)?.position?.employer));
    const leans: boolean = lost !== "" && (dependsOn(lost, sentence.text) || (employer && isThere));
    const alone = lost ? standAlone(withoutPointers(sentence.text, lost, brief), lost, brief) : sentence.text;
    if (isMeant) problems.push(drop(sentence, rest));
    else if (leans) problems.push(drop(sentence, "", "This goes on from what you asked to drop."));
    else if (alone !== sentence.text)
      problems.push(drop(sentence, alone, "This has to stand without the sentence before."));
    gone = leans || (isMeant && !rest) ? { text: `${lost} ${sentence.text}`, line: sentence.line } : null;
  }
  return problems;
}

/** The topic's words in a sentence, if most of them are there. */
export function mentionsOf(topic: string, sentence: string): Range[] {
  const figuresIn = (words: string) => words.match(/(?<![\p{L}\d])\d+(?:[.,]\d+)*/gu) ?? [];
  const contentOf = (words: string) => [...termsOf(words), ...figuresIn(words)];
  const keysOf = (words: string) => (contentOf(topic).length > 0 ? contentOf(words) : words.toLowerCase().split(" "));
  const wanted = new Set(keysOf(topic));
  const found = [...sentence.matchAll(/[\p{L}\d][\p{L}\d+#]*(?:[.-][\p{L}\d]+|,\d{3})*/gu)].flatMap(
    ({ 0: word, index }) =>
      keysOf(word)
        .filter((key) => wanted.has(key))
        .map((key) => ({ key, start: index, end: index + word.length })),
  );
  return new Set(found.map(({ key }) => key)).size * 2 > wanted.size ? found : [];
}
