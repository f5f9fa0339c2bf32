import type { ReadingModels } from "@sincerely/core";
import { readAsk } from "../src/asks/ask";
import { findCandidates, pairInputs, readCandidate } from "../src/asks/candidates";
import { READ_FOR } from "../src/asks/rank-facts";
import type { Application } from "./applications";
import type { Example } from "./fit-linear";

// A met requirement is labelled with three lines at most, so another line may show it too.
const UNLABELLED_WEIGHT = 0.6;

/** Each requirement with each line that the models would be shown for it. */
export async function askExamples({ asks, entries, material: { today } }: Application, models: ReadingModels) {
  const examples: { isMet: boolean; lines: Example[] }[] = [];
  for (const { ask: text, isMet, shownBy } of asks) {
    const ask = readAsk(text);
    const inputsOf = pairInputs(ask, entries, today);
    const lines: Example[] = [];
    for (const candidate of (await findCandidates(ask, entries, models)).slice(0, READ_FOR.requirement)) {
      const { named, state } = await readCandidate(ask, candidate, today, models);
      const isSo = shownBy.includes(candidate.entry);
      const weight = isMet && !isSo ? UNLABELLED_WEIGHT : 1;
      lines.push({ named: { ...inputsOf(candidate.entry), ...named }, state, isSo, weight });
    }
    examples.push({ isMet, lines });
  }
  return examples;
}
