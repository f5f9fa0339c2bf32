import type { Brief, Fact } from "@sincerely/documents";
import { organisationName, withArticle } from "../grammar/articles";
import { unshout, upperFirst } from "../grammar/casing";
import { PEOPLE } from "../grammar/noun-lists";
import { bare } from "../grammar/word-set";
import type { Slots } from "./voice";

export type Place = NonNullable<Fact["position"]>;

const NO_EMPLOYER = /^(?:self[- ]?employed|freelance|independent|various|confidential)\b/i;
const HONORIFIC = /^(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|Professor|Rev|Chef|Sir|Dame)\b/;

const NAME_RUN = /\p{Lu}[\p{L}'’.-]*(?: (?:(?:and|van|von|de|da|der|al) )?\p{Lu}[\p{L}'’.-]*){0,4}/gu;
const NOT_A_NAME =
  /^(?:the|an?|my|their|some\w*|no\w*(?:one|body)|not|hr|hiring|recruit\w+|team|panel|head|interviewers?|manager|director|ceo|cto|vp|i)$/i;

const oneLine = (name: string): string => unshout(name.replace(/\s+/g, " ").replace(/ ?— ?/g, " - ").trim());

/** "a Staff Nurse", "Head of Science", or null for a title that names no person, such as "Customer Service". */
function asPerson(title: string | null): string | null {
  const core = oneLine(title ?? "").split(/ \(|, | [-–|] /, 1)[0] ?? "";
  if (
    /^(?:Head|Director|VP|Vice President|Chief|President|Chair|CEO|CTO|CFO|COO)\b(?! (?:Chef|Cashier|Server|Coach))/.test(
      core,
    )
  )
    return core;
  const namesPerson = core
    .split(/[ /]/)
    .some((word) => PEOPLE.has(bare(word)) || /(?<!custom)(?:[eo]r|ist|[ae]nt|ian|ee|man)$(?<!ment)/.test(bare(word)));
  return namesPerson ? withArticle(core) : null;
}

/** The name in "Dana Whitlock, the hiring manager" or "the recruiter, Sam". Null for "the recruiter". */
function nameIn(who: string): string | null {
  const typed = oneLine(who).replace(/^with /i, "");
  const isTitle = (word: string) => PEOPLE.has(bare(word)) || NOT_A_NAME.test(word);
  const isBareName = /^\p{Ll}+(?: \p{Ll}+)?$/u.test(typed) && !typed.split(" ").some(isTitle);
  const cased = isBareName ? typed.split(" ").map(upperFirst).join(" ") : typed;
  const runs = cased.replace(/ (?:from|at|in|of) [^,(]*/g, "").match(NAME_RUN) ?? [];
  return runs.find((run) => HONORIFIC.test(run) || !run.split(" ").some(isTitle)) ?? null;
}

export function jobSlots({ job, contact }: Brief): Slots {
  const role = job.role && oneLine(job.role);
  const company = job.company && organisationName(job.company.includes(" ") ? oneLine(job.company) : job.company);
  const recipient = contact.who ? nameIn(contact.who) : job.recipient && oneLine(job.recipient);
  const aRole = asPerson(role);
  const position = role
    ? `the ${role.replace(/^the /i, "")}${/\b(?:role|position|job|internship|apprenticeship)$/i.test(role) ? "" : " role"}`
    : "the advertised role";
  return {
    role,
    position,
    company,
    recipient,
    firstName:
      recipient &&
      (HONORIFIC.test(recipient) || /^\S\.? | and /.test(recipient) ? recipient : recipient.split(" ", 1).join("")),
    // Only where nothing of the role's name, or its reference, is lost.
    aRole: role && !job.reference && aRole?.endsWith(` ${role}`) ? aRole : null,
    job: [position, company && `at ${company}`, job.reference && `(reference ${job.reference})`]
      .filter(Boolean)
      .join(" "),
  };
}

export function placeSlots({ title, employer, start }: Place): Slots {
  const name = employer && !NO_EMPLOYER.test(employer) ? employer.replace(/\s+/g, " ") : null;
  return { aTitle: asPerson(title), employer: name && organisationName(name), since: start?.slice(0, 4) ?? null };
}

/** The author's name as it is signed: "Ana Silva", though the resume may be headed "ANA SILVA". */
export const signature = (name: string): string =>
  /\p{Ll}/u.test(name)
    ? name
    : name
        .replace(/(?<=\p{L})\p{L}+/gu, (rest) => rest.toLowerCase())
        .replace(/\bMc\p{L}/gu, (mc) => `Mc${mc.slice(2).toUpperCase()}`);
