import {
  ALTERNATIVE_MARK,
  type Brief,
  describePosition,
  type EvidenceLevel,
  type Fact,
  type Job,
  type ReadingModels,
  type Verdicts,
} from "@sincerely/core";
import { hasPhrase, readDuration, termsOf, wordsOf } from "@sincerely/english";
import { monthsWorked } from "../tenure/tenure";
import { holdsDegree, readDegree } from "./degrees";
import { type Need, namesCredential, readNeeds, strength } from "./needs";

/** No facts means that the resume does not show it, which is not to say that the user lacks it. */
export type RequirementMatch = { requirement: string; level: EvidenceLevel; factIds: string[]; perhapsIds: string[] };

type Source = { fact: Fact; terms: Set<string>; isCredential: boolean };

// Enough to show why a requirement is met without listing half the resume.
const MAX_FACTS_PER_NEED = 3;
// A whole job is described in few lines, so less of a requirement's wording can be expected in them.
const POSITION_COVERAGE = 0.35;
const DENIAL =
  /\b(?:never|haven['’]t|have not|don['’]t (?:have|know|hold)|do not (?:have|know|hold)|no experience|(?:want|hope|plan|keen|like) to learn|expired|lapsed|beginner)\b/i;
// What someone is aiming for is not yet theirs, though the rest of the sentence may be.
const AMBITION =
  /\b(?:(?:looking|hoping|aiming) to (?:move|become|start|gain|break)|seeking an?|aspiring|(?:studying|working) towards?|studying for)\b[^,.;]*/gi;
// The end of a date range says nothing about presenting.
const UNTIL_NOW = /(?<=\d) ?(?:to|[-–—]) ?(?:present|current)\b/gi;
// In "five years building bridges" the work is named by what was built.
const OPENING_VERB = /^\s*(?:of )?(?:experience )?(?:building|developing|doing|providing|performing)\b(?= \S+ \S)/;

/** For each of the job's requirements, the facts that show it. Part of a requirement is not enough. */
export function matchRequirements(
  job: Pick<Job, "requirements">,
  facts: readonly Fact[],
  today: Date,
  _known: Pick<Brief, "verdicts" | "answers"> = {},
): RequirementMatch[] {
  const sources = facts.filter(({ text }) => !DENIAL.test(text)).map(toSource);
  const notes = facts.filter(({ kind }) => kind === "note");
  const factsFor = (requirement: string): Fact[] => {
    const confirmed = notes.filter(({ text }) => confirms(text, requirement));
    return confirmed.length ? confirmed : sourcesFor(requirement, sources, today).map(({ fact }) => fact);
  };
  return job.requirements
    .map((requirement) => ({
      requirement,
      factIds: [
        ...new Set(
          requirement
            .split(ALTERNATIVE_MARK)
            .flatMap(factsFor)
            .map(({ id }) => id),
        ),
      ],
      perhapsIds: [],
    }))
    .map((match) => ({ ...match, level: match.factIds.length > 0 ? "shown" : "missing" }));
}

/** Whether a note repeats the requirement's words and does not take them back. */
function confirms(note: string, requirement: string): boolean {
  const wording = wordsOf(requirement);
  if (wordsOf(note).join(" ") === wording.join(" ")) return true;
  return wording.length > 1 && hasPhrase(note, requirement) && (!DENIAL.test(note) || DENIAL.test(requirement));
}

function toSource(fact: Fact): Source {
  const claimed = fact.text.replace(UNTIL_NOW, "").replace(AMBITION, "");
  const terms = new Set([...termsOf(claimed), ...(claimed.match(/\d{2,}/g) ?? [])]);
  const isCredential = fact.kind === "education" || namesCredential([...terms, ...termsOf(fact.section ?? "")]);
  return { fact, terms, isCredential };
}

function sourcesFor(requirement: string, sources: Source[], today: Date): Source[] {
  const degree = readDegree(requirement);
  const duration = readDuration(requirement);
  if (!degree && !duration) return allOf(readNeeds(requirement).map((choice) => showing(choice, sources)));

  // A degree and years in one line are two things, joined by the word nearest before the second.
  const both =
    degree && duration && /^(.+)\b(and|or|plus|with)\b (?=.{0,20}\b(?:years?|degree)\b)(.+)$/i.exec(requirement);
  if (both) {
    const [, first = "", joint, second = ""] = both;
    const parts = [first, second].map((part) => sourcesFor(part, sources, today));
    return joint === "or" ? parts.flat() : allOf(parts);
  }
  if (degree) {
    const held = sources.filter(({ fact }) => fact.position === null && holdsDegree(fact.text, degree.level));
    const subjects = readNeeds(degree.subjects).flat();
    return subjects.length ? showing(subjects, held) : held;
  }
  const [timed = [], ...others] = readNeeds(duration?.rest.replace(OPENING_VERB, "") ?? "");
  return allOf([
    showingTime(timed, duration?.months ?? 0, sources, today),
    ...others.map((choice) => showing(choice, sources)),
  ]);
}

const allOf = (parts: Source[][]): Source[] => (parts.every((part) => part.length) ? parts.flat() : []);

/** The facts that best show any one of these needs. */
function showing(choice: Need[], sources: Source[]): Source[] {
  const scoreOf = ({ terms, isCredential }: Source) =>
    Math.max(0, ...choice.map((need) => (need.credential && !isCredential ? 0 : strength(need, terms))));
  return sources
    .map((item) => ({ item, score: scoreOf(item) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_FACTS_PER_NEED)
    .map(({ item }) => item);
}

/** The positions in which this work was done, if their dates add up; otherwise a line that states the time. */
function showingTime(choice: Need[], months: number, sources: Source[], today: Date): Source[] {
  const fits = (terms: Set<string>, floor?: number) =>
    !choice.length || choice.some((need) => strength(need, terms, floor));
  const termsByPosition = new Map<string, Set<string>>();
  for (const { fact, terms } of sources) {
    if (!fact.position) continue;
    const key = describePosition(fact.position);
    const pooled = termsByPosition.get(key) ?? new Set();
    for (const term of terms) pooled.add(term);
    termsByPosition.set(key, pooled);
  }
  const positions = sources.filter(
    ({ fact, terms }) =>
      fact.kind === "position" &&
      fact.position &&
      fits(termsByPosition.get(describePosition(fact.position)) ?? terms, POSITION_COVERAGE),
  );
  if (
    monthsWorked(
      positions.flatMap(({ fact }) => fact.position ?? []),
      today.toISOString().slice(0, 10),
      "likely",
    ) >= months
  )
    return positions;
  return sources.filter(
    ({ fact, terms }) => fact.kind !== "achievement" && (readDuration(fact.text)?.months ?? 0) >= months && fits(terms),
  );
}

/** Verdicts on the lines of the post that have none, or none that is up to date. */
export async function rankFacts(
  _brief: Pick<Brief, "job" | "facts" | "today" | "verdicts">,
  _models: ReadingModels,
  _signal?: AbortSignal,
): Promise<Verdicts> {
  return {};
}
