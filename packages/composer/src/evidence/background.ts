import { type Brief, type Fact, relatedness, termsOf } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";
import { organisationName, withArticle } from "../grammar/articles";
import { lowerFirst, type Names } from "../grammar/casing";
import { type Clause, type Reading, toClauses } from "../grammar/clause";
import { tidy, withoutFullStop } from "../grammar/tidy";
import { CREDENTIAL, CREDENTIAL_SECTION, DEGREE, NOT_HELD, PLAIN_TERMS, PUFFERY, SCHOOL } from "./cues";

export type Degree = { degree: string; school: string; isFinished: boolean };

const LONGEST_PROFILE = 32;
const LONGEST_SKILL = 3;
const LONGEST_CREDENTIAL = 8;
// Half of a credential's words, so that "Immediate Life Support" is brought up only where life support is asked for.
const CREDENTIAL_ASKED_FROM = 0.45;

/** The author's own sentence on who they are, or on why they are moving to this kind of role. */
export function findProfile({ facts, job }: Brief, reading: Reading): Clause | null {
  const roleTerms = termsOf(job.role ?? "");
  const postTerms = new Set(termsOf(job.text));
  for (const { kind, text } of facts) {
    if (kind !== "summary" || countWords(text) > LONGEST_PROFILE || PUFFERY.test(text) || text.includes("|")) continue;
    const [clause] = toClauses(text, reading);
    if (!clause || clause.shape === "work") continue;
    const terms = termsOf(text);
    // A stated aim may have been written for another job.
    if (/\b(?:looking|hoping|aiming|want|wish|keen|eager|seek|ready)\b/i.test(text)) {
      const isThisAim = roleTerms.filter((term) => terms.includes(term)).length >= Math.min(2, roleTerms.length || 2);
      if (isThisAim && /\bI\b/.test(text)) return clause;
    } else if (
      /^am an? /.test(clause.text) &&
      countWords(text) > 5 &&
      terms.some((term) => postTerms.has(term) && !PLAIN_TERMS.has(term))
    ) {
      return clause;
    }
  }
  return null;
}

/** The resume's skills, with those that the post names set apart. */
export function findSkills({ facts, job }: Brief, names: Names): { asked: string[]; others: string[] } {
  const post = ` ${termsOf(job.text).join(" ")} `;
  const skills = facts
    .filter(({ kind }) => kind === "skill")
    .map(({ text }) => withoutFullStop(tidy(text)))
    .filter(
      (text) =>
        !/\b(?:basic|beginner|learning\))|^English\b/i.test(text) && !NOT_HELD.test(text) && !CREDENTIAL.test(text),
    )
    .map((text) => text.replace(/^[^:]*: /, "").replace(/ ?\(.*/, ""))
    .filter((text) => countWords(text) <= LONGEST_SKILL && termsOf(text).length > 0 && !PUFFERY.test(text))
    .map((text) => lowerSkill(text, names));
  // A product is asked for only by its own name: "Node.js" does not name JavaScript.
  const isNamed = (skill: string) => !/^\p{Lu}/u.test(skill) || job.text.toLowerCase().includes(skill.toLowerCase());
  const isAsked = (skill: string) => isNamed(skill) && post.includes(` ${termsOf(skill).join(" ")} `);
  const distinct = [...new Set(skills)];
  return { asked: distinct.filter(isAsked), others: distinct.filter((skill) => !isAsked(skill)) };
}

/** A lone capitalised word is taken for a product, unless it is plainly the name of an activity. */
const lowerSkill = (skill: string, names: Names): string =>
  skill.includes(" ") || /(?:ing|ion|ment|ship|work|ics|ance|phy)$/.test(skill) ? lowerFirst(skill, names) : skill;

export const isAskedFor = (credential: string, { job }: Brief): boolean =>
  job.requirements.some(
    (line) => relatedness(credential.replace(/^the (.*) qualification$/, "$1"), line) >= CREDENTIAL_ASKED_FROM,
  );

/** Licences and certificates that the author holds, as they follow "I hold". */
export function findCredentials({ facts }: Brief, names: Names): string[] {
  const isListed = ({ kind, section, text }: Fact) =>
    CREDENTIAL_SECTION.test(section ?? "") || (kind !== "achievement" && kind !== "position" && CREDENTIAL.test(text));
  const held = facts
    .filter((fact) => isListed(fact) && !NOT_HELD.test(fact.text) && !DEGREE.test(fact.text))
    .map(({ text }) => withoutFullStop(tidy(text)).split(/, | \(| – /, 1)[0] ?? "")
    .filter((name) => countWords(name) <= LONGEST_CREDENTIAL && !/\bI\b|:|^(?:holds?|has|have)\b/i.test(name))
    .map((name) => {
      const phrase = /^(?:current|full|valid|clean|active|enhanced) [^A-Z]|^(?:current|valid) /i.test(name)
        ? name.charAt(0).toLowerCase() + name.slice(1)
        : lowerFirst(name, names);
      if (/(?:licen[cs]e|certificate|card|diploma|permit|ticket|CDL)$/i.test(name)) return withArticle(phrase);
      return CREDENTIAL.test(name) ? phrase : `the ${name} qualification`;
    });
  return [...new Set(held)];
}

/** The first degree on the resume that names its school. */
export function findDegree({ facts, today }: Brief): Degree | null {
  const lines = facts.filter(({ kind }) => kind === "education").map(({ text }) => tidy(text));
  for (const line of lines) {
    const parts = line
      .split(/, | – | \| | (?:at|from) (?=\p{Lu})/u)
      .map((part) => part.replace(/ ?\(?(?:(?:19|20)\d\d|GPA|[Ee]xpected)\b.*/, ""));
    const at = parts.findIndex((part) => DEGREE.test(part));
    const school = parts.find((part, index) => index !== at && SCHOOL.test(part));
    const degree = parts[at];
    if (!degree || !school || /\b(?:incomplete|did not|no degree|coursework|credits)\b/i.test(line)) continue;
    const isAhead = (line.match(/\b20\d\d\b/g) ?? []).some((year) => year > today.slice(0, 4));
    const titled = degree
      .replace(/^([BM][\w.]{1,5}(?: \(Hons\))?) (?!in |of |\()/, "$1 in ")
      .replace(/^(\w+['’]s)$/, "$1 degree");
    return {
      degree: withArticle(titled),
      school: organisationName(school),
      isFinished: !isAhead && !NOT_HELD.test(line) && !/present/i.test(line),
    };
  }
  return null;
}
