import type { Brief, Fact } from "@sincerely/documents";
import { organisationName, withArticle } from "../grammar/articles";
import { unshout } from "../grammar/casing";
import { PEOPLE } from "../grammar/noun-lists";
import { bare } from "../grammar/word-set";
import type { Slots } from "./voice";

export type Place = NonNullable<Fact["position"]>;

const NO_EMPLOYER = /^(?:self[- ]?employed|freelance|independent|various|confidential)\b/i;
const HONORIFIC = /^(?:Mr|Mrs|Ms|Mx|Miss|Dr|Prof|Professor|Rev|Chef|Sir|Dame)\b/;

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

export function jobSlots({ job }: Brief): Slots {
  const role = job.role && oneLine(job.role);
  const company = job.company && organisationName(job.company.includes(" ") ? oneLine(job.company) : job.company);
  const recipient = job.recipient && oneLine(job.recipient);
  const aRole = asPerson(role);
  const position = role
    ? `the ${role.replace(/^the /i, "")}${/\b(?:role|position|job|internship|apprenticeship)$/i.test(role) ? "" : " role"}`
    : "the advertised role";
  return {
    role,
    company,
    recipient,
    firstName:
      recipient &&
      (HONORIFIC.test(recipient) || /^\S\.? /.test(recipient) ? recipient : recipient.split(" ", 1).join("")),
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
