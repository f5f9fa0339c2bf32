import type { Job, Range } from "@sincerely/core";
import { occurrences, termsOf } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import type { CheckContext, Finding, Source } from "../findings/finding";

const NAMES = { company: "employer", role: "role", recipient: "recipient", reference: "reference" } as const;
// A sentence echoes the earlier post when this many of its terms are there and neither in this post nor in the facts.
const ECHOED_TERMS = 2;

/** In a letter that was written for `earlierJob`: its names, and the sentences that speak of it. */
export function findCarriedOver(text: string, { job, earlierJob, facts }: CheckContext, sources: Source[]) {
  if (!earlierJob) return { carriedNames: [], echoes: [] };
  const own = facts.map((fact) => fact.text).join("\n");
  const isOwnStory = (range: Range) => sources.some(({ start, end }) => start <= range.start && range.end <= end);

  const carriedNames = (Object.keys(NAMES) as (keyof typeof NAMES)[]).flatMap((field) => {
    const [before, now] = [earlierJob[field], job[field]];
    if (!before || before === now) return [];
    const current = now ? occurrences(text, now) : [];
    return occurrences(text, before)
      .filter((range) => !current.some(({ start, end }) => start <= range.start && range.end <= end))
      .filter((range) => !(own.includes(before) && isOwnStory(range)))
      .map((range): Finding => {
        const message = `This was the ${NAMES[field]} of the earlier application.`;
        return { rule: "carried-over-name", range, message, suggestions: now ? [now] : [] };
      });
  });

  const known = new Set(termsOf(`${job.text}\n${own}\n${namesOf(earlierJob)}`));
  const earlierOnly = new Set(termsOf(earlierJob.text).filter((term) => !known.has(term)));
  const echoes = splitSentences(text)
    .filter((sentence) => termsOf(sentence.text).filter((term) => earlierOnly.has(term)).length >= ECHOED_TERMS)
    .filter((sentence) => !isCourtesy(sentence.text))
    .map(({ start, end }): Finding => {
      const message = "This speaks of the earlier post. Does it hold for this one?";
      return { rule: "carried-over", range: { start, end }, message };
    });
  return { carriedNames, echoes };
}

const namesOf = ({ company, role, recipient }: Job) => [company, role, recipient].join("\n");

const isCourtesy = (sentence: string) => /\b(?:thank|look forward|would (?:welcome|be glad))/i.test(sentence);
