// How a theme says why its facts are there: with the post's line, or with the names of things that both have.

import type { Fact, Theme } from "@sincerely/core";
import { titleScore } from "@sincerely/documents";
import { termsOf, upperFirst } from "@sincerely/english";
import { findEvidence, PLAIN_TERMS, postLines } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { findNames, lowerFirst, uncapitalised } from "../grammar/casing";
import { nounClassOf } from "../grammar/form-features";
import { askFormOf } from "../grammar/line-form";
import { tagWords, type Word } from "../grammar/tagger";
import { listOf, tidy, withoutFullStop } from "../grammar/tidy";
import { ASKS, FURTHER_ASKS, FURTHER_MENTIONS, MENTIONS } from "../phrases/body";
import type { Phrase } from "../phrases/phrase";
import { wordingOf } from "../saying/kept";
import type { Material } from "./material";

/** What to say, and the names in it, which no later theme should say again. */
export type Reason = { phrases: readonly Phrase[]; ask: string; topics: string[] };

const LONGEST_ASK = { short: 9, other: 16 };
const MOST_TOPICS = 3;
const LONGEST_TOPIC = 4;

export function reasonFor(theme: Theme, earlier: readonly Reason[], material: Material): Reason | null {
  const { brief } = material;
  const isFurther = earlier.length > 0;
  const names = findNames([...brief.job.text.split("\n"), ...brief.facts.map(({ text }) => text)]);
  const line = withoutFullStop(tidy(theme.ask ?? "").replace(/^[^\p{L}\d]+/u, ""));
  const duty = line.replace(/^(?:you will|you['’]ll|(?:the )?ability to|to) (?!be )(?:also )?/i, "");
  const isOffered = brief.answers?.plan?.pinned?.some(({ ask }) => ask === theme.ask) ?? false;
  const form = line && (isOffered || isModest(duty, material)) ? askFormOf(upperFirst(duty)) : null;
  const asks = isFurther ? FURTHER_ASKS : ASKS;
  const ask = form === "thing" ? lowerFirst(duty, names) : uncapitalised(duty);
  // A capital that is left may be a name's, or only the line's.
  if (
    form &&
    (duty === line || form === "task") &&
    !/^\p{Lu}\p{Ll}/u.test(ask) &&
    !/\b(?:you|your|we|us)\b/i.test(duty)
  ) {
    return { phrases: asks[form], ask: ask.replace(/\bour\b/g, "your"), topics: [ask] };
  }
  if (line && isOffered) return { phrases: asks.quote, ask: line, topics: [line] };

  const said = earlier.flatMap(({ topics }) => topics);
  const topics: string[] = [];
  for (const topic of sharedTopics(theme.facts, material)) {
    const taken = new Set(termsOf([...said, ...topics].join(" ")));
    // That a post for a social worker mentions social work is no news.
    const isNew =
      !termsOf(topic).some((term) => taken.has(term)) && !brief.job.role?.toLowerCase().includes(topic.toLowerCase());
    if (isNew && topics.length < MOST_TOPICS) topics.push(lowerFirst(topic, names));
  }
  // What is told next has to be about what was just brought up.
  const [first] = theme.facts;
  const leadsOn = first && (material.say(first)?.as === "quote" || sharedTopics([first], material).length > 0);
  return leadsOn && topics.length > 0
    ? { phrases: isFurther ? FURTHER_MENTIONS : MENTIONS, ask: listOf(topics), topics }
    : null;
}

/** Whether a letter can repeat a line of the post without naming a thing that the resume lacks, which points at the gap. */
function isModest(ask: string, { brief, voice }: Material): boolean {
  const known = new Set(termsOf(brief.facts.map(({ text }) => text).join("\n")));
  // A duty's first word is its verb, whatever it looks like.
  const things = tagWords(ask).filter(({ tag }, at) => (tag === "NOUN" && at > 0) || tag === "PROPN");
  return (
    countWords(ask) <= LONGEST_ASK[voice.style.avgSentenceLen === "short" ? "short" : "other"] &&
    voice.allows(ask) &&
    things.flatMap(({ key }) => termsOf(key)).every((term) => known.has(term) || PLAIN_TERMS.has(term))
  );
}

/** Names of things, such as "accounts payable", that stand word for word in the post and in one of the facts. */
function sharedTopics(facts: readonly Fact[], { brief, voice }: Material): string[] {
  const bearing = new Set(findEvidence(postLines(brief.job), facts, brief).map(({ ask }) => ask));
  const wanted = [...bearing].flatMap(nounPhrases);
  const keyOf = (phrase: readonly Word[]) => phrase.map(({ key }) => termsOf(key).join() || key).join(" ");
  return facts
    .flatMap((fact) => {
      const had = new Set(nounPhrases(wordingOf(brief, fact)?.text ?? fact.text).map(keyOf));
      return wanted.filter((phrase) => had.has(keyOf(phrase)) && standsAlone(phrase));
    })
    .sort((a, b) => Math.min(b.length, 2) - Math.min(a.length, 2))
    .map((phrase) => withoutFullStop(phrase.map(({ text }) => text).join(" ")))
    .filter((topic) => voice.allows(topic) && /^[\p{L}\d &/+#.'’-]+$/u.test(topic));
}

/** Each run of nouns and adjectives that ends in a noun, and each of its shorter endings, longest first. */
function nounPhrases(line: string): Word[][] {
  const runs: Word[][] = [[]];
  for (const word of tagWords(tidy(line))) {
    const belongs = ["NOUN", "PROPN", "ADJ"].includes(word.tag);
    if (belongs) runs.at(-1)?.push(word);
    if (!belongs || word.mark) runs.push([]);
  }
  return runs
    .filter((run) => run.at(-1)?.tag !== "ADJ")
    .flatMap((run) => run.map((_, from) => run.slice(from)).filter(({ length }) => length <= LONGEST_TOPIC));
}

/** Whether it needs no article, and says enough. One common word, such as "reports", does not. */
function standsAlone(phrase: readonly Word[]): boolean {
  const head = phrase.at(-1);
  const isName =
    head !== undefined && /^\p{Lu}/u.test(head.text) && (!head.isKnown || /\p{Lu}.*\p{Lu}/u.test(head.text));
  const isTelling = phrase.flatMap(({ key }) => termsOf(key)).some((term) => !PLAIN_TERMS.has(term));
  const isBare = phrase.every(({ key }) => termsOf(key).length > 0);
  const namesPeople = titleScore(head?.key.replace(/s$/, "") ?? "") > 0;
  const needsNoArticle = isName || (phrase.length > 1 && ["plural", "mass", "either"].includes(nounClassOf(head)));
  return isTelling && isBare && !namesPeople && needsNoArticle;
}
