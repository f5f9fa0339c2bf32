import type { Fact, ReadingModels } from "@sincerely/core";
import { coverage, matchRequirements, rankFacts } from "@sincerely/evidence";
import { readApplications, TODAY } from "./labelled";
import { faults, successes } from "./score";

/** `evidence` quotes the resume, and is null when the resume does not meet the requirement. */
type Requirement = { text: string; evidence: string | null };

/** Scores what the Job tab shows, so a requirement that is not read from the post has no line and no tick. */
export async function scoreRequirements(folder: string, models?: ReadingModels | null) {
  const requirements = [];
  for (const { name, read, job, facts } of readApplications(folder)) {
    const expected: { requirements: Requirement[] } = JSON.parse(read("expected.json"));
    const verdicts = models ? await rankFacts({ job: { ...job, duties: [] }, facts, today: TODAY }, models) : {};
    const matches = matchRequirements(job, facts, new Date(TODAY), { verdicts });
    for (const { text, evidence } of expected.requirements) {
      const own = matches.filter(({ requirement }) => isSameLine(requirement, text));
      const factsIn = (list: "factIds" | "perhapsIds") =>
        facts.filter(({ id }) => own.some((match) => match[list].includes(id)));
      const [shown, perhaps] = [factsIn("factIds"), factsIn("perhapsIds")];
      const seen = own.length > 0 ? shown.map((fact) => fact.text).join(" | ") : "not read from the post";
      requirements.push({ name: `${name}: ${text} [${seen}]`, evidence, shown, listed: [...shown, ...perhaps] });
    }
  }
  const met = requirements.flatMap(({ evidence, ...rest }) =>
    evidence === null ? [] : { ...rest, isRight: (fact: Fact) => isEvidence(fact, evidence) },
  );
  const unmet = requirements.filter(({ evidence }) => evidence === null);
  return {
    "met, with the line found": successes(
      met.map(({ name, shown, isRight }) => ({ name, happened: shown.some(isRight) })),
    ),
    "met, at least perhaps": successes(met.map(({ name, listed }) => ({ name, happened: listed.length > 0 }))),
    "met, with the line at least asked about": successes(
      met.map(({ name, listed, isRight }) => ({ name, happened: listed.some(isRight) })),
    ),
    "unmet, but ticked": faults(unmet.map(({ name, shown }) => ({ name, happened: shown.length > 0 }))),
  };
}

const spell = (text: string) => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
const holds = (whole: string, part: string) => spell(whole).includes(spell(part));
// A label may quote part of a line, and the reader may split a line, as it does a list of skills.
const isSameLine = (a: string, b: string) => holds(a, b) || holds(b, a);

// The reader rewrites a heading, and may join or split a line.
const QUOTED_FROM = 0.7;

/** A position's fact rewords its heading, so it is known by its names and the year that it began. */
function isEvidence({ kind, text, position }: Fact, evidence: string): boolean {
  const marks = kind === "position" ? [position?.title, position?.employer, position?.start?.slice(0, 4)] : [];
  const known = marks.filter((mark) => mark && holds(evidence, mark));
  return isSameLine(text, evidence) || known.length > 1 || coverage(evidence, text) >= QUOTED_FROM;
}
