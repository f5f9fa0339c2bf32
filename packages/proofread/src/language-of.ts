import { type Job, listFacts, type Note, type Resume } from "@sincerely/core";
import { type Dialect, guessDialect } from "./english/dialect";
import type { Language } from "./english/english-checker";

type Sources = { resume?: Resume | null; notes?: Note[]; job?: Job; dialect?: Dialect | null; dictionary?: string[] };

/** The spelling to hold a text to, and the words that count as known. With no resume, the text itself shows the spelling. */
export function languageOf({ resume = null, notes, job, dialect, dictionary = [] }: Sources, text = ""): Language {
  const own = [
    resume?.name,
    resume?.location,
    resume?.phone,
    resume?.email,
    // A story is typed in haste, so its spelling vouches for nothing.
    ...listFacts(resume, notes).flatMap((fact) => (fact.about ? [] : fact.text)),
  ].join("\n");
  return {
    dialect: dialect ?? guessDialect(resume ? own : text),
    knownText: [own, job?.company, job?.role, job?.recipient, job?.text, ...dictionary].join("\n"),
    names: [
      job?.company,
      job?.recipient,
      resume?.location,
      ...(resume?.positions ?? []).flatMap(({ employer, location }) => [employer, location]),
    ].flatMap((name) => name ?? []),
  };
}
