import type { Brief, Doubt, Fact } from "@sincerely/core";
import { liken, titleScore } from "@sincerely/documents";
import { organisationName, upperFirst, withArticle } from "@sincerely/english";
import { unshout } from "../grammar/casing";
import { coreOf } from "../planning/doubts";
import type { Slots } from "./voice";

export type Place = NonNullable<Fact["position"]>;

const NO_EMPLOYER = /^(?:self[- ]?employed|freelance|independent|various|confidential)\b/i;
const LEGAL_FORM = /(?<![&]|and),? (?:Pty )?(?:Inc|Ltd|Limited|LLC|LLP|PLC|plc|Corp)\.?$/;
/** Hours, pay or a reference after a title: "Retail Assistant, 32-40 hrs a week". */
const TERMS_OF_JOB = /(?:,| [-–|]| ?\() ?[^,(–|]{0,12}(?:\d[^,(]{0,8}(?:hrs|hours|days|\+)|[$£€]|[A-Z]{2}\d{4}).*/;
const HONORIFIC = /^(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|Professor|Rev|Chef|Sir|Dame)\b/;

const NAME_RUN = /\p{Lu}[\p{L}'’.-]*(?: (?:(?:and|van|von|de|da|der|al) )?\p{Lu}[\p{L}'’.-]*){0,4}/gu;
const NOT_A_NAME =
  /^(?:the|an?|my|their|some\w*|no\w*(?:one|body)|not|hr|hiring|recruit\w+|team|panel|head|interviewers?|manager|director|ceo|cto|vp|i)$/i;

// Low, since the user gave these words as who they spoke to. A plain title scores under 0.01.
const LEAST_PERSON = 0.1;

const oneLine = (name: string): string =>
  unshout(
    name
      .replace(/\p{Extended_Pictographic}\uFE0F?/gu, "")
      .replace(/\s+/g, " ")
      .replace(/ ?— ?/g, " - ")
      .trim(),
  );

/** "a Staff Nurse", "Head of Science", or null for a title that names no person, such as "Customer Service". */
function asPerson(title: string | null): string | null {
  const core = coreOf(oneLine(title ?? ""));
  if (
    /^(?:Head|Director|VP|Vice President|Chief|President|Chair|CEO|CTO|CFO|COO)\b(?! (?:Chef|Cashier|Server|Coach))/.test(
      core,
    )
  )
    return core;
  return titleScore(core) === 2 ? withArticle(/^\p{Lu}\p{Ll}+ \p{Ll}+$/u.test(core) ? core.toLowerCase() : core) : null;
}

/** The name in "Dana Whitlock, the hiring manager" or "the recruiter, Sam". Null for "the recruiter". */
function nameIn(who: string): string | null {
  const typed = oneLine(who).replace(/^with /i, "");
  const isName = (name: string) => {
    const words = name.split(" ");
    // "Tom Baker" is a name, and "the Baker" is not.
    const hasNoTitle =
      words.every((word) => titleScore(word) < 2) || (words.length > 1 && liken(name).of("person") >= LEAST_PERSON);
    return hasNoTitle && !words.some((word) => NOT_A_NAME.test(word));
  };
  const capitalised = typed.split(" ").map(upperFirst).join(" ");
  const cased = /^\p{Ll}+(?: \p{Ll}+)?$/u.test(typed) && isName(capitalised) ? capitalised : typed;
  const runs = cased.replace(/ (?:from|at|in|of) [^,(]*/g, "").match(NAME_RUN) ?? [];
  return runs.find((run) => HONORIFIC.test(run) || isName(run)) ?? null;
}

/** "Dr. Okafor", where the post has "Dr. Nadine Okafor". */
function addressed(name: string, post: string): string {
  const title = /\b(?:Mr|Mrs|Ms|Mx|Dr|Prof)\.?$/.exec(post.slice(0, Math.max(0, post.indexOf(` ${name}`))))?.[0];
  const [, surname, ...more] = name.split(" ");
  return title ? `${title} ${more.length === 0 && surname ? surname : name}` : name;
}

const unlessDoubted = (name: string | null, field: Doubt["field"], doubts: readonly Doubt[]): string | null =>
  doubts.some((doubt) => doubt.field === field && doubt.value === name) ? null : name;

export function jobSlots({ job, contact }: Brief, doubts: readonly Doubt[]): Slots {
  const title = oneLine(unlessDoubted(job.role, "role", doubts) ?? "");
  const role = title.replace(TERMS_OF_JOB, "") || null;
  const name = unlessDoubted(job.company, "company", doubts);
  const company = name && organisationName(name.includes(" ") ? oneLine(name) : name);
  const recipient = contact.who ? nameIn(contact.who) : job.recipient && addressed(oneLine(job.recipient), job.text);
  const aRole = asPerson(role);
  const position = role
    ? `the ${role.replace(/^the /i, "")}${/\b(?:role|position|job|internship|apprenticeship)$/i.test(role) ? "" : " role"}`
    : "the advertised role";
  return {
    role,
    position,
    company,
    // As people say it, once the opening has given it in full.
    firm: company?.replace(LEGAL_FORM, "").replace(/\.$/, "") ?? null,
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

export function placeSlots(place: Place, doubts: readonly Doubt[]): Slots {
  const employer = unlessDoubted(place.employer, "employer", doubts);
  const name =
    employer && !NO_EMPLOYER.test(employer) ? employer.replace(/\s+/g, " ").replace(/(?<=\p{L}{5})\.$/u, "") : null;
  return {
    aTitle: asPerson(unlessDoubted(place.title, "title", doubts)),
    employer: name && organisationName(name),
    since: place.start?.slice(0, 4) ?? null,
  };
}

/** The author's name as it is signed: "Ana Silva", though the resume may be headed "ANA SILVA". */
export const signature = (name: string): string =>
  /\p{Ll}/u.test(name)
    ? name
    : name
        .replace(/(?<=\p{L})\p{L}+/gu, (rest) => rest.toLowerCase())
        .replace(/\bMc\p{L}/gu, (mc) => `Mc${mc.slice(2).toUpperCase()}`);
