import { type Dialect, type Habits, type Job, listFacts, type Note, type Resume } from "@sincerely/core";
import { guessDialect } from "@sincerely/english";
import type { Language } from "./english/english-checker";

type Sources = {
  resume?: Resume | null;
  notes?: Note[];
  job?: Job;
  dialect?: Dialect | null;
  dictionary?: string[];
  style?: { habits?: Habits } | null;
};

/**
 * The spelling to write and proofread in, and the words that count as known. The setting decides the spelling, then
 * how the user is known to spell, then the resume; with no resume, the text itself.
 */
export function languageOf(
  { resume = null, notes, job, dialect, dictionary = [], style }: Sources,
  text = "",
): Language {
  const own = [
    resume?.name,
    resume?.location,
    resume?.phone,
    resume?.email,
    // A story is typed in haste, so its spelling vouches for nothing.
    ...listFacts(resume, notes).flatMap((fact) => (fact.about ? [] : fact.text)),
  ].join("\n");
  return {
    dialect: dialect ?? guessDialect(resume ? own : text, style?.habits?.spelling ?? undefined),
    knownText: [own, job?.company, job?.role, job?.recipient, job?.text, ...dictionary].join("\n"),
    names: [
      job?.company,
      job?.recipient,
      resume?.location,
      ...(resume?.positions ?? []).flatMap(({ employer, location }) => [employer, location]),
    ].flatMap((name) => name ?? []),
  };
}
