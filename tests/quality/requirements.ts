import { type Fact, matchRequirements } from "@sincerely/documents";
import { readApplications, TODAY } from "./labelled";
import { faults, successes } from "./score";

/** `evidence` quotes the resume, and is null when the resume does not meet the requirement. */
type Requirement = { text: string; evidence: string | null };

/** Scores what the Job tab shows, so a requirement that is not read from the post has no line and no tick. */
export function scoreRequirements(folder: string) {
  const requirements = readApplications(folder).flatMap(({ name, read, job, facts }) => {
    const expected: { requirements: Requirement[] } = JSON.parse(read("expected.json"));
    const matches = matchRequirements(job, facts, new Date(TODAY));
    return expected.requirements.map(({ text, evidence }) => {
      const ids = matches.filter(({ requirement }) => isSameLine(requirement, text)).flatMap(({ factIds }) => factIds);
      return { name: `${name}: ${text}`, evidence, shown: facts.filter(({ id }) => ids.includes(id)) };
    });
  });
  return {
    "met, with the line found": successes(
      requirements.flatMap(({ name, evidence, shown }) =>
        evidence === null ? [] : { name, happened: shown.some((fact) => isEvidence(fact, evidence)) },
      ),
    ),
    "unmet, but ticked": faults(
      requirements.flatMap(({ name, evidence, shown }) =>
        evidence === null ? { name, happened: shown.length > 0 } : [],
      ),
    ),
  };
}

const spell = (text: string) => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
const holds = (whole: string, part: string) => spell(whole).includes(spell(part));
// A label may quote part of a line, and the reader may split a line, as it does a list of skills.
const isSameLine = (a: string, b: string) => holds(a, b) || holds(b, a);

/** A position's fact rewords its heading, so it is known by its title and its employer. */
function isEvidence({ kind, text, position }: Fact, evidence: string): boolean {
  const names = kind === "position" ? [position?.title, position?.employer].flatMap((name) => name ?? []) : [];
  return isSameLine(text, evidence) || (names.length > 0 && names.every((name) => holds(evidence, name)));
}
