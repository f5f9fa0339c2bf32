import { contradicts, overlaps, type Problem, tiedFact } from "@sincerely/core";
import { occurrences } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import type { CheckContext, Source } from "./finding";

/**
 * A kept wording is the user's word and the user's voice, so it is not questioned again in each letter. It is still held
 * against the facts that it contradicts, and it draws on the facts that it was kept for.
 */
export function withKeptWordings(
  text: string,
  found: { problems: Problem[]; sources: Source[] },
  { wordings = [], facts }: CheckContext,
): typeof found {
  const kept = wordings.flatMap((wording) => {
    const factIds = wording.part === "fact" ? wording.facts.flatMap((tie) => tiedFact(tie, facts)?.id ?? []) : [];
    return splitSentences(wording.text)
      .flatMap((sentence) => occurrences(text, sentence.text))
      .map((range) => ({ ...range, factIds }));
  });
  const isSettled = (problem: Problem) =>
    problem.category !== "form" &&
    !contradicts(problem) &&
    kept.some(({ start, end }) => start <= problem.start && problem.end <= end);
  const problems = found.problems.filter((problem) => !isSettled(problem));
  const told = kept.filter(
    (range) => range.factIds.length > 0 && !problems.some((one) => one.category === "fact" && overlaps(one, range)),
  );
  const others = found.sources.filter((source) => !told.some((range) => overlaps(range, source)));
  return { problems, sources: [...others, ...told].sort((a, b) => a.start - b.start) };
}
