// Fits src/weights/questions.json on the labelled questions. The same input always gives the same weights.
import { readFileSync, writeFileSync } from "node:fs";
import { hashOf, overlaps, type Range, similarity } from "@sincerely/core";
import { type Random, seeded, trainer } from "@sincerely/labelling/fitting";
import {
  CENTRE_STEP,
  type Holds,
  OTHER,
  type Question,
  questionReader,
  type ReaderWeights,
  spreadIn,
  verify,
} from "../src/questions/reader";
import { isKnownByCode, subjectFeatures, topicFeatures, wordsOfQuestion } from "../src/questions/wording";
import { chanceOf, loadLinear } from "../src/weights/linear";
import { type Example, fitLinear } from "./fit-linear";

type MeaningOf = (text: string) => Promise<number[]>;
/** One way to put a line. `vector` is there for the first `PAIRED` rounds. */
type Sample = { topic: number; line: number; round: number; text: string; subjects: Range[]; vector?: number[] };
type Heading = { name: string; holds: Holds };

const SETTINGS = {
  classifier: { epochs: 3, rate: 0.45, fewest: 1, dropout: 0.3, least: 0.25, refits: true },
  subjects: { epochs: 3, rate: 0.2, fewest: 3, dropout: 0.3, least: 0.1 },
  pairs: { epochs: 30, pull: 0 },
};
const ROUNDS = 10;
const PAIRED = 4;
const VARIED = { word: 0.3, before: 0.07, after: 0.2 };
const FOLDS = 2;
// A fold's reader is fitted without some lines and some whole topics, so that pairs are weighed for new questions too.
const HIDDEN_EVERY = { line: 5, topic: 12 };
// Many real questions are worded like a known line, so one in this many of those is asked too, in words not fitted on.
const SHOWN_EVERY = 4;
// A topic takes a subject if this share of its questions has one that is no name or figure.
const SUBJECT_SHARE = 0.25;
// A question is paired with the likeliest few of this many on other topics, as it would meet them in a full bank.
const RIVALS = { drawn: 60, kept: 2 };
const JOINED_EVERY = 12;

const linesOf = (file: string) =>
  readFileSync(new URL(`questions/${file}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");

function expand(line: string, fill: (name: string) => { text: string; isSubject: boolean }, { pick }: Random) {
  let chosen = line;
  while (chosen.includes("(")) chosen = chosen.replace(/\(([^()]*)\)/g, (_, ways: string) => pick(ways.split("|")));
  const subjects: Range[] = [];
  let text = "";
  for (const [at, part] of chosen.replaceAll("[", "(").replaceAll("]", ")").split(/[{}]/).entries()) {
    const filled = at % 2 === 1 ? fill(part) : { text: part, isSubject: false };
    if (filled.isSubject) subjects.push({ start: text.length, end: text.length + filled.text.length });
    text += filled.text;
  }
  return { text, subjects };
}

/** With a word exchanged here and there, and with what forms put around a question. */
function vary(written: string, swaps: readonly string[][], { chance, pick }: Random): string {
  const swapped = written.replace(/(?<![{\w-])[a-z-]+/g, (word) => {
    const others = swaps.find(([first]) => first === word);
    return others && chance(VARIED.word) ? pick(others) : word;
  });
  const isStory = /^\{(?:when|show)/.test(written);
  const tail = /[.?]$/.test(written) && chance(VARIED.after) ? ` {${isStory ? "story-after" : "after"}}` : "";
  return (chance(VARIED.before) ? "{before} " : "") + swapped + tail;
}

async function readSamples(meaningOf: MeaningOf) {
  const lists = new Map(
    linesOf("subjects").map((line) => [line.slice(0, line.indexOf(":")), line.replace(/^.*?: /, "")]),
  );
  const swaps = linesOf("swaps").map((line) => line.split(" "));
  const headings: Heading[] = [];
  const samples: Sample[] = [];
  for (const [line, written] of ["terms", "background", "stories"].flatMap(linesOf).entries()) {
    const [mark, name = "", holds = "any"] = written.split(" ");
    if (mark === "#") headings.push({ name, holds: holds as Holds });
    const topic = headings.length - 1;
    const random = seeded(hashOf(written));
    for (let round = 0; mark !== "#" && round < ROUNDS; round++) {
      // Questions that will be paired need one subject: across all topics in half of the rounds, and else within each.
      const seed = round >= PAIRED ? written : round % 2 === 0 ? "" : headings[topic]?.name;
      const fill = (list: string) => {
        const ways = (lists.get(list) ?? lists.get(`${list}~`) ?? "").split(" | ");
        const text = lists.has(list) ? seeded(hashOf(`${list} ${round} ${seed}`)).pick(ways) : random.pick(ways);
        return { text, isSubject: lists.has(list) };
      };
      const { text, subjects } = expand(vary(written, swaps, random), fill, random);
      samples.push({ topic, line, round, text, subjects, ...(round < PAIRED && { vector: await meaningOf(text) }) });
    }
  }
  return { headings, samples };
}

function centreOf(vectors: number[][]): string {
  const sum = (vectors[0] ?? []).map((_, at) => vectors.reduce((total, vector) => total + (vector[at] ?? 0), 0));
  const length = Math.hypot(...sum);
  return Buffer.from(Int8Array.from(sum, (value) => Math.round(value / length / CENTRE_STEP)).buffer).toString(
    "base64",
  );
}

function fitReader(headings: Heading[], samples: Sample[]): ReaderWeights {
  const read = samples.map((sample) => {
    const words = wordsOfQuestion(sample.text);
    return { ...sample, words, marks: words.map((word) => sample.subjects.some((range) => overlaps(range, word))) };
  });
  const topics = headings.map((heading, topic) => {
    const own = heading.name === OTHER ? [] : read.filter((sample) => sample.topic === topic);
    const terms = own.flatMap(({ words, marks }) =>
      words.flatMap(({ term }, at) => (term && !marks[at] && !isKnownByCode(term) ? term : [])),
    );
    const centre = centreOf(own.flatMap(({ vector }) => (vector ? [vector] : [])));
    const told = own.filter(({ words, marks }) =>
      words.some(({ term, isName }, at) => marks[at] && term && !isName && !isKnownByCode(term)),
    );
    const takesSubject = told.length > SUBJECT_SHARE * own.length;
    return { ...heading, takesSubject, terms: [...new Set(terms)].sort().join(" "), centre };
  });
  const [classifier, subjects] = [trainer(headings.map(({ name }) => name)), trainer(["-", "subject"])];
  const spreadOf = spreadIn(topics);
  for (const { words, marks, topic, line, round } of read) {
    const { name = OTHER } = headings[topic] ?? {};
    // These are many and hardly vary, and would draw in every plainly worded question.
    if (name !== OTHER || round >= ROUNDS - 2)
      classifier.add({ features: [topicFeatures(words)], labels: [name], source: line });
    // In every other round a word that only this topic has is shown as new, or each new word would be taken for a subject.
    const seen = (term: string) => (round % 2 === 0 && spreadOf(term) === 1 ? 0 : spreadOf(term));
    const labels = marks.map((isSubject) => (isSubject ? "subject" : "-"));
    if (name !== OTHER) subjects.add({ features: subjectFeatures(words, seen), labels, source: line });
  }
  return { topics, classifier: classifier.fit(SETTINGS.classifier), subjects: subjects.fit(SETTINGS.subjects) };
}

type Pair = { byWords: Example; byMeaning: Example; agrees: boolean };

/** Pairs of questions that were kept from the reader that reads them. */
async function pairsIn(fold: number, headings: Heading[], samples: Sample[], meaningOf: MeaningOf): Promise<Pair[]> {
  const isHidden = ({ topic, line }: Sample) =>
    line % (headings[topic]?.name === OTHER ? FOLDS : HIDDEN_EVERY.line) === fold ||
    topic % HIDDEN_EVERY.topic === fold;
  const isFitted = ({ round }: Sample) => Math.floor(round / 2) !== fold;
  const shown = samples.filter((sample) => !isHidden(sample) && isFitted(sample));
  const { read, withMeaning, inputsFor } = questionReader(fitReader(headings, shown));
  const all = samples.flatMap((sample) =>
    sample.vector && !isFitted(sample) ? { ...sample, question: withMeaning(read(sample.text), sample.vector) } : [],
  );
  const random = seeded(fold + 1);
  const pairs: Pair[] = [];
  function add(a: Question, b: Question, isSo: boolean) {
    const verdict = verify(a, b);
    if (verdict === "differ") return;
    const byWords = inputsFor({ ...a, meaning: undefined }, { ...b, meaning: undefined });
    pairs.push({ byWords: { ...byWords, isSo }, byMeaning: { ...inputsFor(a, b), isSo }, agrees: verdict === "agree" });
  }
  const asked = all.filter((sample) => isHidden(sample) || random.chance(1 / SHOWN_EVERY));
  for (const [at, { topic, line, round, text, question }] of asked.entries()) {
    const isOther = headings[topic]?.name === OTHER;
    const rest = all.filter((one) => one.round === round && one.line !== line);
    const same = isOther ? [] : rest.filter((one) => one.topic === topic);
    const others = rest.filter((one) => !same.includes(one));
    const likeness = (one: Question) =>
      [...one.terms].filter((term) => question.terms.has(term)).length / Math.sqrt(one.terms.size + 1) +
      similarity(one.chances, question.chances) +
      similarity(one.meaning?.vector ?? [], question.meaning?.vector ?? []);
    const drawn = Array.from({ length: RIVALS.drawn }, () => random.pick(others));
    const rivals = drawn.toSorted((a, b) => likeness(b.question) - likeness(a.question)).slice(0, RIVALS.kept);
    for (const rival of [...rivals, random.pick(others.filter(isHidden))]) add(question, rival.question, false);
    // That two questions are both new must be no sign that they are the same, so few such pairs are.
    if (same.length === 0 || (topic % HIDDEN_EVERY.topic === fold && random.chance(1 / 2))) continue;
    add(question, random.pick(same).question, true);
    // An answer to one half of a question is not its answer.
    const joined = `${text} ${random.pick(others).text}`;
    if (at % JOINED_EVERY === 0)
      add(withMeaning(read(joined), await meaningOf(joined)), random.pick(same).question, false);
  }
  return pairs;
}

/** Gives, for several thresholds, the percentages of the same and of the different pairs that reach each. */
export async function fitQuestions(meaningOf: MeaningOf) {
  const { headings, samples } = await readSamples(meaningOf);
  const pairs: Pair[] = [];
  for (let fold = 0; fold < FOLDS; fold++) pairs.push(...(await pairsIn(fold, headings, samples, meaningOf)));
  const fitOn = (way: "byWords" | "byMeaning") =>
    fitLinear(
      pairs.map((pair) => pair[way]),
      SETTINGS.pairs,
    );
  const weighing = { byWords: fitOn("byWords"), byMeaning: fitOn("byMeaning") };
  const weights = { ...fitReader(headings, samples), ...weighing };
  writeFileSync(new URL("../src/weights/questions.json", import.meta.url), `${JSON.stringify(weights)}\n`);

  return (["byWords", "byMeaning"] as const).flatMap((way) => {
    const weigh = loadLinear(weighing[way]);
    const share = (from: number, isSo: boolean) => {
      const own = pairs.filter((pair) => pair[way].isSo === isSo);
      const reached = own.filter((pair) => chanceOf(weigh(pair[way])) >= from && (pair.agrees || from <= 0.5));
      return Number(((100 * reached.length) / own.length).toFixed(2));
    };
    return [0.2, 0.35, 0.5, 0.8, 0.9, 0.95, 0.98].map((from) => ({
      way,
      from,
      same: share(from, true),
      different: share(from, false),
    }));
  });
}
