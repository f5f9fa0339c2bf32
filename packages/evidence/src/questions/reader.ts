// Reads a form's question, and weighs whether two ask the same.
import { similarity, sumOf } from "@sincerely/core";
import { termsOf } from "@sincerely/english";
import { aliasesOf, nearSynonymsOf } from "@sincerely/english/synonyms";
import { loadChain, type StoredChain, toOdds } from "@sincerely/labelling";
import type { Inputs } from "../weights/linear";
import {
  isClosed,
  isKnownByCode,
  isNegated,
  subjectFeatures,
  topicFeatures,
  type Word,
  wordsOfQuestion,
} from "./wording";

/** Where an answer holds: for `any` job, perhaps only for that `job`, only for that `employer`, or anywhere but `dated`. */
export type Holds = "any" | "dated" | "job" | "employer";

export type Topic = {
  name: string;
  holds: Holds;
  /** Its questions differ in what they are about, as "years of Python" and "years of welding" do. */
  takesSubject: boolean;
  /** The terms that its questions are put in, without their subjects. */
  terms: string;
  /** The mean of its questions' vectors, in base 64, a byte for each number. */
  centre: string;
};

export type ReaderWeights = { topics: Topic[]; classifier: StoredChain; subjects: StoredChain };

export type Question = {
  words: Word[];
  terms: ReadonlySet<string>;
  /** The terms that must agree: names, places, figures, and the subject. */
  particulars: ReadonlySet<string>;
  /** The chance of each topic. */
  chances: number[];
  meaning?: { vector: number[]; chances: number[] };
};

/** The topic of questions that have nothing in common. */
export const OTHER = "other";
export const CENTRE_STEP = 1 / 400;

const SUBJECT_FROM = { question: 0.3, word: 0.5 };
// Turns nearness to each topic's centre into chances.
const SHARPNESS = 25;
// More unshared words than this tell no more, and only mark a long question.
const MOST_STRAYS = 3;

// A term of no more topics than this says what a question is about.
const FEW_TOPICS = 4;
/** These say what kind of answer is wanted: a length of time, a date, a count, a story. */
const ASKS_FOR: ReadonlySet<string> = new Set(termsOf("long years months date number time example"));

export function likeliestTopic(question: Question): number {
  const { chances } = question.meaning ?? question;
  return chances.indexOf(Math.max(...chances));
}

const logOdds = (chance: number) => Math.log((chance + 0.001) / (1.001 - chance));

function toChances(scores: number[]): number[] {
  const odds = [...toOdds(Float64Array.from(scores))];
  const total = sumOf(odds, Number);
  return odds.map((value) => value / total);
}

/** In how many topics' questions a term is found. */
export function spreadIn(topics: readonly Topic[]): (term: string) => number {
  const counts = new Map<string, number>();
  for (const term of topics.flatMap(({ terms }) => terms.split(" "))) counts.set(term, (counts.get(term) ?? 0) + 1);
  return (term) => counts.get(term) ?? 0;
}

const initialsOf = ({ words, particulars }: Question) =>
  words.flatMap(({ term, word }) => (term && particulars.has(term) ? word.charAt(0) : [])).join("");

/** The particulars of one that the other lacks. "JS" is "JavaScript", and "AWS" is "Amazon Web Services". */
function unmatched(one: Question, other: Question): string[] {
  const isShort = (term: string, of: Question) => term.length > 1 && term === initialsOf(of);
  if ([...other.particulars].some((term) => isShort(term, one))) return [];
  const aliases = [...other.terms].flatMap(aliasesOf);
  return [...one.particulars].filter(
    (term) =>
      !other.terms.has(term) && !isShort(term, other) && !aliasesOf(term).some((line) => aliases.includes(line)),
  );
}

/** What code can know. Questions `differ` that each name what the other does not, and are in `doubt` if one does. */
export function verify(a: Question, b: Question): "agree" | "doubt" | "differ" {
  const [onlyA, onlyB] = [unmatched(a, b), unmatched(b, a)];
  const isLoose = (terms: string[], other: Question) =>
    terms.every((term) => nearSynonymsOf(term).some((near) => other.terms.has(near)));
  if (!isLoose(onlyA, b) && !isLoose(onlyB, a)) return "differ";
  return onlyA.length + onlyB.length > 0 || isNegated(a.words) !== isNegated(b.words) ? "doubt" : "agree";
}

export function questionReader({ topics, classifier, subjects }: ReaderWeights) {
  const [classify, tag, spreadOf] = [loadChain(classifier), loadChain(subjects), spreadIn(topics)];
  const vocabularies = topics.map(({ terms }) => new Set(terms.split(" ")));
  const frameTerms = new Set(topics.flatMap(({ takesSubject, terms }) => (takesSubject ? terms.split(" ") : [])));
  const centres = topics.map(({ centre }) =>
    Array.from(
      Int8Array.from(atob(centre), (char) => char.charCodeAt(0)),
      (value) => value * CENTRE_STEP,
    ),
  );
  const other = topics.findIndex(({ name }) => name === OTHER);
  const rarity = (term: string) => 1 / Math.sqrt(Math.max(1, spreadOf(term) / 2));

  const chanceOf = (chances: number[], counts: (topic: Topic) => boolean) =>
    sumOf([...topics.entries()], ([at, topic]) => (counts(topic) ? (chances[at] ?? 0) : 0));

  function read(text: string): Question {
    const words = wordsOfQuestion(text);
    const [topic, subject] = [classify([topicFeatures(words)]), tag(subjectFeatures(words, spreadOf))];
    const chances = topics.map(({ name }) => topic.chance(0, name));
    const takesSubject = chanceOf(chances, (one) => one.takesSubject) >= SUBJECT_FROM.question;
    const particulars = words.flatMap(({ term, isName }, at) => {
      if (!term) return [];
      const isSubject = subject.chance(at, "subject") >= SUBJECT_FROM.word || (takesSubject && !frameTerms.has(term));
      return isSubject || isKnownByCode(term) || (isName && spreadOf(term) === 0) ? term : [];
    });
    return {
      words,
      terms: new Set(words.flatMap(({ term }) => term ?? [])),
      particulars: new Set(particulars),
      chances,
    };
  }

  function withMeaning(question: Question, vector: number[]): Question {
    const nearness = centres.map((centre) => similarity(centre, vector));
    const chances = toChances(nearness.map((near, at) => SHARPNESS * near + Math.log(question.chances[at] ?? 0) / 2));
    return { ...question, meaning: { vector, chances } };
  }

  /** The chance that both are on one topic, and the likeliest such. */
  function shared(a: number[], b: number[]) {
    const both = a.map((chance, at) => (at === other ? 0 : chance * (b[at] ?? 0)));
    return { chance: sumOf(both, Number), topic: both.indexOf(Math.max(...both)) };
  }

  /** The terms of one that neither the other nor their topic accounts for. */
  const straysOf = (one: Question, rest: Question, topic: number) =>
    [...one.terms].filter(
      (term) => !rest.terms.has(term) && !vocabularies[topic]?.has(term) && !one.particulars.has(term),
    );

  /** Whether both are likeliest on one topic, and neither asks more than it, as "…shifts, including holidays?" does. */
  function isOneTopic(a: Question, b: Question): boolean {
    const topic = likeliestTopic(a);
    const isTelling = (term: string) => ASKS_FOR.has(term) || (spreadOf(term) > 0 && spreadOf(term) <= FEW_TOPICS);
    return topic === likeliestTopic(b) && ![...straysOf(a, b, topic), ...straysOf(b, a, topic)].some(isTelling);
  }

  /** What the model that weighs a pair is given. It is the same in either order. */
  function inputsFor(a: Question, b: Question): Inputs {
    const byWords = shared(a.chances, b.chances);
    const byMeaning = a.meaning && b.meaning && shared(a.meaning.chances, b.meaning.chances);
    const weigh = (terms: string[]) => Math.min(MOST_STRAYS, sumOf(terms, rarity));
    const sides = [[a, b] as const, [b, a] as const].map(([one, rest]) => {
      const own = [...one.terms].filter((term) => !rest.terms.has(term));
      const strays = straysOf(one, rest, (byMeaning ?? byWords).topic);
      return {
        covered: 1 - sumOf(own, rarity) / (sumOf([...one.terms], rarity) || 1),
        known: weigh(strays.filter((term) => spreadOf(term) > 0)),
        unknown: weigh(strays.filter((term) => spreadOf(term) === 0)),
      };
    });
    const bounds = Object.keys(sides[0] ?? {}).flatMap((name) => {
      const values = sides.map((side) => side[name as keyof typeof side]);
      return [[`least ${name}`, Math.min(...values)] as const, [`most ${name}`, Math.max(...values)] as const];
    });
    const cosine = a.meaning && b.meaning ? similarity(a.meaning.vector, b.meaning.vector) : 0;
    const named = {
      ...Object.fromEntries(bounds),
      topic: byWords.chance,
      "topic odds": logOdds(byWords.chance),
      doubt: Number(verify(a, b) !== "agree"),
      "same form": Number(isClosed(a.words) === isClosed(b.words)),
      ...(byMeaning && { cosine, meant: byMeaning.chance, "meant odds": logOdds(byMeaning.chance) }),
    };
    return { named };
  }

  /** The chance that a question is on a topic whose answers hold like this. */
  const chanceHolds = (question: Question, holds: Holds): number =>
    chanceOf((question.meaning ?? question).chances, (topic) => topic.holds === holds);

  return { read, withMeaning, inputsFor, isOneTopic, chanceHolds };
}
