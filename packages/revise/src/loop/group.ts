import { overlaps, type Problem, type Range } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

/** Whole sentences, and every problem in them. */
export type Group = Range & { problems: Problem[] };

/** A problem that spans two sentences joins their groups, and so on along the chain. In the order of the text. */
export function groupProblems(text: string, problems: readonly Problem[]): Group[] {
  const sentences = splitSentences(text);
  const spans = problems.map((problem): Group => {
    const touched = sentences.filter((sentence) =>
      overlaps(sentence, { start: problem.start, end: Math.max(problem.end, problem.start + 1) }),
    );
    return {
      start: Math.min(problem.start, touched[0]?.start ?? problem.start),
      end: Math.max(problem.end, touched.at(-1)?.end ?? problem.end),
      problems: [problem],
    };
  });

  const groups: Group[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    if (last && span.start < last.end) {
      last.end = Math.max(last.end, span.end);
      last.problems.push(...span.problems);
    } else groups.push(span);
  }
  return groups;
}
