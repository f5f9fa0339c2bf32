import {
  ALTERNATIVE_MARK,
  type AskVerdict,
  type Brief,
  hashOf,
  type Job,
  type ReadingModels,
  type Verdicts,
} from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";
import { basisOfFacts, readEntries } from "../facts/entries";
import weights from "../weights/asks.json";
import { chanceOf, loadLinear } from "../weights/linear";
import { readAsk } from "./ask";
import { findCandidates, pairInputs, readCandidate } from "./candidates";

// Bounds on the comparisons, far above what a real post has.
const MOST_POST_LINES = 40;
const LONGEST_POST_LINE = 400;

/** How many facts are read for a line. The right one is among a requirement's nine times in ten. */
export const READ_FOR = { requirement: 10, duty: 3 };

const byMeaning = loadLinear(weights);

/** The lines of the post that say what the work is and what it takes. */
export function postLines({ duties, requirements, text }: Pick<Job, "duties" | "requirements" | "text">): string[] {
  const listed = [...duties.slice(0, MOST_POST_LINES / 2), ...requirements];
  const lines = listed.length > 0 ? listed : splitSentences(text).map((sentence) => sentence.text);
  return lines.slice(0, MOST_POST_LINES).map((line) => line.slice(0, LONGEST_POST_LINE));
}

/** Either will do. */
export const alternativesOf = (line: string): string[] => line.slice(0, LONGEST_POST_LINE).split(ALTERNATIVE_MARK);

const keyOf = (ask: string): string => `ask-${hashOf(ask).toString(36)}-${ask.length}`;

export function findAskVerdict(ask: string, verdicts: Verdicts | undefined): AskVerdict | undefined {
  const verdict = verdicts?.[keyOf(ask)];
  return verdict?.of === "ask" ? verdict : undefined;
}

type Known = Pick<Brief, "job" | "facts" | "today" | "verdicts">;

const requiredIn = (job: Known["job"]) => job.requirements.slice(0, MOST_POST_LINES).flatMap(alternativesOf);

const unranked = ({ job, verdicts }: Known, basis: string): string[] =>
  [...new Set([...requiredIn(job), ...postLines(job).flatMap(alternativesOf)])].filter(
    (text) => findAskVerdict(text, verdicts)?.basis !== basis,
  );

/** Whether every line of the post has a verdict that is up to date. */
export const isRanked = (known: Known): boolean => unranked(known, basisOfFacts(known.facts)).length === 0;

/** Verdicts on the lines of the post that have none, or none that is up to date. Stopped early, it gives those so far. */
export async function rankFacts(known: Known, models: ReadingModels, signal?: AbortSignal): Promise<Verdicts> {
  const { job, facts, today, verdicts } = known;
  const entries = readEntries(facts);
  const required = requiredIn(job);
  const found: Record<string, AskVerdict> = {};
  for (const text of unranked(known, entries.basis)) {
    const earlier = findAskVerdict(text, verdicts);
    const ask = readAsk(text);
    const inputsOf = pairInputs(ask, entries, today);
    const chances: Record<string, number> = {};
    try {
      const rivals = await findCandidates(ask, entries, models);
      const candidates = required.includes(text)
        ? rivals.slice(0, READ_FOR.requirement)
        : rivals.filter(({ entry }) => entry.fact.kind === "achievement").slice(0, READ_FOR.duty);
      for (const candidate of candidates) {
        signal?.throwIfAborted();
        const { key, fact } = candidate.entry;
        // A resume line's key changes with its words, so what was read of it still holds.
        let chance = fact.kind === "note" ? undefined : earlier?.chances[key];
        if (chance === undefined) {
          const { named, state } = await readCandidate(ask, candidate, today, models, signal);
          chance = chanceOf(byMeaning({ named: { ...inputsOf(candidate.entry), ...named }, state }));
        }
        chances[key] = Math.max(chances[key] ?? 0, Number(chance.toFixed(3)));
      }
    } catch (error) {
      if (signal?.aborted) break;
      throw error;
    }
    found[keyOf(text)] = { of: "ask", basis: entries.basis, chances };
  }
  return found;
}
