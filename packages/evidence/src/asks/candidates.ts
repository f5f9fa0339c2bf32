// Which facts the entailment model is shown for a line of the post, and what is taken from its reading.
import { type ReadingModels, similarity } from "@sincerely/core";
import { readDuration, tokenize } from "@sincerely/english";
import { standingOf } from "../facts/credentials";
import { type Entries, type Entry, nearest, toEmbed } from "../facts/entries";
import { hasName, shareKnown, type Vocabulary } from "../facts/likeness";
import { headingOf } from "../meaning/premise";
import { monthsWorked } from "../tenure/tenure";
import { type Inputs, marginsOf } from "../weights/linear";
import { type Ask, holdsDegree, isOnPaper } from "./ask";

/** `nearness` is the likeness in meaning, from -1 to 1, and `behind` how far it falls short of the nearest's. */
export type Candidate = { entry: Entry; nearness: number; behind: number };

const WORD_WORTH = 0.12;
// A line that asks for years or a degree is answered by a heading, which may share no meaning with it.
const KIND_WORTH = 0.2;

/** The likeliest first. */
export async function findCandidates(ask: Ask, entries: Entries, { meaningOf }: ReadingModels): Promise<Candidate[]> {
  const near = nearest(tokenize(ask.text), entries);
  const shared = new Map(near.map(({ entry, score }) => [entry, score]));
  const meaning = await meaningOf(ask.text);
  const wanted = ask.months > 0 ? "position" : ask.degree !== undefined ? "education" : null;
  const rivals: { entry: Entry; nearness: number; score: number }[] = [];
  for (const entry of toEmbed(near, entries)) {
    const { kind, position } = entry.fact;
    const nearness = similarity(meaning, await meaningOf((kind === "position" && position?.title) || entry.text));
    const score = nearness + WORD_WORTH * Math.min(2, shared.get(entry) ?? 0) + (kind === wanted ? KIND_WORTH : 0);
    rivals.push({ entry, nearness, score });
  }
  const best = Math.max(...rivals.map(({ score }) => score));
  return rivals
    .map(({ entry, nearness, score }) => ({ entry, nearness, behind: best - score }))
    .sort((a, b) => a.behind - b.behind);
}

export async function readCandidate(
  ask: Ask,
  { entry, nearness, behind }: Candidate,
  today: string,
  models: ReadingModels,
  signal?: AbortSignal,
): Promise<Inputs> {
  const { fact, text } = entry;
  const premise = fact.kind === "position" && fact.position ? headingOf(fact.position, today) : `My resume: ${text}`;
  const { logits, whole, words } = await models.readPair(premise, `I have ${ask.text}`.split(/\s+/), signal);
  // The state for the pair as a whole, then the mean for the words that are asked.
  const asked = words.slice(2);
  const mean = whole.map((_, at) => asked.reduce((sum, word) => sum + (word[at] ?? 0), 0) / (asked.length || 1));
  return {
    named: { nearness, behind, ...marginsOf(logits) },
    state: Float32Array.from([...whole, ...mean]),
  };
}

/** What the fitted model is told of a fact beside the reading. */
export function pairInputs(ask: Ask, entries: Entries, today: string): (entry: Entry) => Record<string, number> {
  const { words, names, months, degree, isChoice, wantsPaper } = ask;
  const named = (vocabulary: Vocabulary) =>
    names.filter((name) => hasName(name, vocabulary)).length / (names.length || 1);
  const ofAsk = {
    size: Math.log1p(words.length),
    namesLacking: Number(names.length > 0 && named(entries.words) < (isChoice ? Number.MIN_VALUE : 1)),
    choice: Number(isChoice),
  };
  return (entry) => {
    const { kind, position } = entry.fact;
    const holds = degree !== undefined && holdsDegree(entry, degree);
    const isPaper = isOnPaper(entry.fact, entry.text);
    const served =
      kind === "position" && position
        ? monthsWorked([position], today, "likely")
        : (readDuration(entry.text)?.months ?? 0);
    return {
      ...ofAsk,
      covered: shareKnown(words, entry.words),
      withJob: shareKnown(words, entry.wordsWithJob),
      named: named(entry.words),
      position: Number(kind === "position"),
      skill: Number(kind === "skill"),
      education: Number(kind === "education"),
      unheld: Number(!position && standingOf(entry.text) !== "held"),
      timed: Number(months > 0),
      timedHeading: Number(months > 0 && kind === "position"),
      served: months > 0 ? Math.min(1, served / months) : 0,
      degreeHeld: Number(holds),
      degreeLacking: Number(degree !== undefined && !holds),
      paper: Number(wantsPaper && isPaper),
      noPaper: Number(wantsPaper && !isPaper),
    };
  };
}
