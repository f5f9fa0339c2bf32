// What the entailment model is shown of the facts. Its time grows with each word, and it reads a few lines best.
import { type ReadingModels, similarity, sumOf } from "@sincerely/core";
import { hasPhrase, isOpenWord, rangeOf, splitAt } from "@sincerely/english";
import { countWords } from "@sincerely/prose";
import type { Material } from "../claims/material";
import type { Statement } from "../claims/statement";
import { type Entry, nearest, type Position, toEmbed } from "../facts/entries";
import { contentOf, likeness } from "../facts/likeness";
import { monthsWorked } from "../tenure/tenure";

const MOST_WORDS = 75;
const MOST_LINES = 7;
const WORDS_OF_HEADING = 11;
// Any two lines of one resume are about this alike.
const UNRELATED = 0.15;
const WORTH = { word: 0.22, whole: 0.35 };

/** The lines that best account for a sentence, each next one chosen for what the others left. */
export async function chooseLines(
  statement: Statement,
  { entries }: Material,
  { meaningOf }: ReadingModels,
): Promise<Entry[]> {
  const tokens = statement.tokens.filter((token) => statement.owners.get(token) !== "company");
  const pieces = await Promise.all([statement.text, ...clausesOf(statement)].map(meaningOf));
  const pool = toEmbed(nearest(tokens, entries), entries);
  const words = contentOf(tokens);
  const weights = [
    ...pieces.map(() => 1 / Math.sqrt(pieces.length)),
    ...words.map((word) => WORTH.word * entries.weightOf(word)),
  ];
  const rivals: { entry: Entry; fits: number[] }[] = [];
  for (const entry of pool) {
    const meaning = await meaningOf(entry.text);
    rivals.push({
      entry,
      fits: [
        ...pieces.map((piece) => similarity(piece, meaning) - UNRELATED),
        ...words.map((word) => likeness(word, entry.words)),
      ],
    });
  }

  const chosen = entries.all
    .filter(({ fact }) => fact.kind === "position" && statement.employers.includes(fact.position?.employer ?? ""))
    .slice(0, 2);
  const best: Entry[] = [];
  let covered = weights.map(() => 0);
  while (best.length < MOST_LINES) {
    const gain = ({ fits }: (typeof rivals)[number]) =>
      WORTH.whole * (fits[0] ?? 0) +
      sumOf(fits, (fit, at) => (weights[at] ?? 0) * Math.max(0, fit - (covered[at] ?? 0)));
    const [next] = rivals.filter(({ entry }) => !best.includes(entry)).sort((a, b) => gain(b) - gain(a));
    if (!next || (best.length > 1 && lengthOf([...chosen, ...best, next.entry]) > MOST_WORDS)) break;
    best.push(next.entry);
    covered = covered.map((fit, at) => Math.max(fit, next.fits[at] ?? 0));
  }
  return [...new Set([...best, ...chosen])];
}

function clausesOf({ tokens, text, start }: Statement): string[] {
  const clauses = splitAt(tokens, /^(?:[,;:]|and|which|while|by)$/);
  const ranges = clauses.filter((clause) => clause.some(isOpenWord)).map(rangeOf);
  return ranges.length > 1
    ? ranges.slice(0, MOST_LINES).map((range) => text.slice(range.start - start, range.end - start))
    : [];
}

const jobOf = ({ fact: { position } }: Entry): string => (position ? JSON.stringify(position) : "");

const lengthOf = (lines: readonly Entry[]): number =>
  sumOf(lines, ({ fact, text }) => (fact.kind === "position" ? 0 : countWords(text))) +
  WORDS_OF_HEADING * new Set(lines.map(jobOf).filter(Boolean)).size;

/** The lines in the writer's voice, each under its job. */
export function premiseOf(lines: readonly Entry[], { text: sentence }: Statement, today: string): string {
  // Lines of no job come first, so that none is read as part of one.
  const jobs = [...new Set(["", ...lines.map(jobOf)])];
  return jobs
    .flatMap((job) => {
      const own = lines.filter((line) => jobOf(line) === job);
      const position = own[0]?.fact.position;
      const told = own
        .filter(({ fact }) => fact.kind !== "position")
        .map(({ fact, text }) => `${fact.kind === "skill" ? "Skill: " : ""}${text.replace(/\.$/, "")}.`);
      return position ? [headingOf(position, today, placeIn(sentence, position)), ...told] : told;
    })
    .join(" ");
}

/** A job's town is worth its words only when the sentence names it. */
const placeIn = (sentence: string, { location }: Position): string =>
  location?.split(",").some((part) => hasPhrase(sentence, part)) ? location : "";

/** With the length of service worked out, which the model cannot do. */
export function headingOf(position: Position, today: string, place = ""): string {
  const { title, employer, start, end } = position;
  const months = Math.round(monthsWorked([position], today, "likely"));
  const length = months < 18 ? `${months} months` : `${Math.round(months / 12)} years`;
  const [from, to] = [start?.slice(0, 4), end?.slice(0, 4)];
  const job = `${title ?? "working"}${employer ? ` at ${employer}` : ""}${place && ` in ${place}`}`;
  if (end === "present") return `I am ${job}${from ? ` since ${from}, ${length}` : ""}.`;
  return `I was ${job}${from && to ? ` ${from} to ${to}, ${length}` : ""}.`;
}
