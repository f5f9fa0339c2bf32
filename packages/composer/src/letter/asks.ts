// How a theme says why its facts are there: with the post's line, or with the names of things that both have.

import { type Fact, type Theme, termsOf } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";
import { findNames, lowerFirst, uncapitalised, upperFirst } from "../grammar/casing";
import { nounClassOf } from "../grammar/form-features";
import { askFormOf } from "../grammar/line-form";
import { tagWords, type Word } from "../grammar/tagger";
import { listOf, tidy, withoutFullStop } from "../grammar/tidy";
import { ASKS, FURTHER_ASKS, FURTHER_MENTIONS, MENTIONS } from "../phrases/body";
import type { Phrase } from "../phrases/phrase";
import { postLines } from "../planning/candidates";
import { PLAIN_TERMS } from "../planning/cues";
import { findEvidence } from "../planning/evidence";
import type { Material } from "./material";

/** What to say, and the names in it, which no later theme should say again. */
export type Reason = { phrases: readonly Phrase[]; ask: string; topics: string[] };

const LONGEST_ASK = { short: 9, other: 16 };
// Of a line's telling words. Bringing up a line that the resume mostly lacks would point at the gap.
const MOST_UNKNOWN = 0.5;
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
  if (form && (duty === line || form === "task") && !/\b(?:you|your|we|us)\b/i.test(duty)) {
    const ask = form === "thing" ? lowerFirst(duty, names) : uncapitalised(duty);
    return { phrases: asks[form], ask: ask.replace(/\bour\b/g, "your"), topics: [ask] };
  }
  if (line && isOffered) return { phrases: asks.quote, ask: line, topics: [line] };

  const said = earlier.flatMap(({ topics }) => topics);
  const topics = sharedTopics(theme.facts, material)
    // That a post for a social worker mentions social work is no news.
    .filter((topic) => !brief.job.role?.toLowerCase().includes(topic.toLowerCase()))
    .map((topic) => lowerFirst(topic, names))
    .reduce<string[]>((kept, topic) => {
      const taken = new Set(termsOf([...said, ...kept].join(" ")));
      return termsOf(topic).some((term) => taken.has(term)) ? kept : [...kept, topic];
    }, [])
    .slice(0, MOST_TOPICS);
  return topics.length > 0 ? { phrases: isFurther ? FURTHER_MENTIONS : MENTIONS, ask: listOf(topics), topics } : null;
}

/** Whether a letter can repeat a line of the post without seeming to claim a tool or a skill that it lacks. */
function isModest(ask: string, { brief, voice }: Material): boolean {
  const known = new Set(termsOf(brief.facts.map(({ text }) => text).join("\n")));
  const telling = termsOf(ask).filter((term) => !PLAIN_TERMS.has(term));
  const names = termsOf((ask.match(/(?<=\S )\S*\p{Lu}\S*|^\p{Lu}\S*\p{Lu}\S*/gu) ?? []).join(" "));
  return (
    countWords(ask) <= LONGEST_ASK[voice.style.avgSentenceLen === "short" ? "short" : "other"] &&
    voice.allows(ask) &&
    names.every((name) => known.has(name)) &&
    telling.filter((term) => !known.has(term)).length <= telling.length * MOST_UNKNOWN
  );
}

/** Names of things, such as "accounts payable", that stand word for word in the post and in one of the facts. */
function sharedTopics(facts: readonly Fact[], { brief, voice }: Material): string[] {
  const bearing = new Set(findEvidence(postLines(brief.job), facts).map(({ ask }) => ask));
  const wanted = [...bearing].flatMap(nounPhrases);
  const keyOf = (phrase: readonly Word[]) => phrase.flatMap(({ key }) => termsOf(key)).join(" ");
  return facts
    .flatMap(({ text }) => {
      const had = new Set(nounPhrases(text).map(keyOf));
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
  return isTelling && (isName || (phrase.length > 1 && nounClassOf(head) !== "count"));
}
