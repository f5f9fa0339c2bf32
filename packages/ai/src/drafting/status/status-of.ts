import { type CheckResult, checkSubject, type DraftProblem, reviewDraft } from "@sincerely/checks";
import { planFor } from "@sincerely/composer";
import type { Brief, Doubt, OriginRange, Problem } from "@sincerely/core";
import { counted, hasPhrase } from "@sincerely/english";
import { buildBrief, buildCheckContext, type DraftRequest } from "../../brief/brief";
import { instructionsOf } from "./instructions";
import { checked, open, quoted, type StatusItem, unchecked } from "./item";
import { lengthOf, substanceOf } from "./substance";

export type Standing = {
  check: CheckResult;
  /** Their offsets are positions in the subject. */
  subjectProblems: DraftProblem[];
  /** What is open, then what was checked, then what was not. */
  status: StatusItem[];
};

type CheckedDraft = {
  text: string;
  subject: string | null;
  origins?: readonly OriginRange[];
  approvedAt?: Date | null;
};

const ORDER = ["open", "checked", "unchecked"];

/** Checks a draft and says how it stands. `slips` are the proofreader's sure findings, or null if it has not read it. */
export async function statusOf(
  { text, subject, origins = [], approvedAt }: CheckedDraft,
  request: DraftRequest,
  slips: readonly Problem[] | null,
): Promise<Standing> {
  const [brief, context] = [buildBrief(request), buildCheckContext(request)];
  const own = origins.filter(({ origin }) => origin !== "writer" && origin !== "patch");
  const check = await reviewDraft(text, { ...context, ...(approvedAt && { approved: { own } }) });
  const subjectProblems = subject ? checkSubject(subject, context) : [];
  const { instructions, doubts } = planFor(brief);
  const draft = { text, check, facts: context.facts, origins };
  const status = [
    factsOf(check),
    ...formOf(check),
    ...(subject ? [subjectOf(subjectProblems)] : []),
    ...substanceOf(
      draft,
      brief,
      doubts.map(({ value }) => value),
    ),
    ...lengthOf(draft, brief),
    ...(brief.kind === "cover-letter" ? instructionsOf(text, instructions, brief.job) : []),
    ...readingOf(`${subject ?? ""}\n${text}`, doubts, brief),
    grammarOf(slips),
    meaningOf(check),
  ];
  return { check, subjectProblems, status: status.sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state)) };
}

function factsOf({ problems, notices }: CheckResult): StatusItem {
  const claims = problems.filter(({ category }) => category === "fact");
  const certain = claims.filter(({ severity }) => severity === "error").length;
  const doubted = claims.length - certain;
  const findings = [
    certain > 0 && `do not bear out ${counted(certain, "claim")}`,
    doubted > 0 && `may not bear out ${certain > 0 ? `${doubted} more` : counted(doubted, "claim")}`,
  ].filter(Boolean);
  if (findings.length > 0) {
    return open("facts", `Your resume and notes ${findings.join(", and ")}. Correct, remove or confirm each.`);
  }
  const held = notices.length > 0 ? "Only figures and names" : "Figures, names, dates and credentials";
  return checked("facts", `${held} were held against your resume and the post.`);
}

const READERS = { judge: "The connected model", models: "The reading models" };
const READ_IT = "Read it once before you send it.";

export function meaningOf({ meaning: { by, unread } }: Pick<CheckResult, "meaning">): StatusItem {
  if (!by) {
    return unchecked("meaning", `Meaning was not checked, so whether each claim is true is yours to judge. ${READ_IT}`);
  }
  if (unread > 0) {
    const left = counted(unread, "unread sentence");
    return unchecked("meaning", `Meaning was checked only in part, which leaves ${left} yours to judge. ${READ_IT}`);
  }
  return checked(
    "meaning",
    `${READERS[by]} read each claim for meaning. Whether it says what you mean is yours to judge. ${READ_IT}`,
  );
}

function formOf({ problems }: CheckResult): StatusItem[] {
  const errors = problems.filter(({ category, severity }) => category !== "fact" && severity === "error");
  return errors.length > 0 ? [open("form", [...new Set(errors.map(({ message }) => message))].join(" "))] : [];
}

const subjectOf = (problems: readonly DraftProblem[]): StatusItem =>
  problems.length > 0
    ? open(
        "subject",
        `Mend the subject line. ${problems.map(({ quote, message }) => `“${quote}”: ${message}`).join(" ")}`,
      )
    : checked("subject", "The subject line was held against your resume and the post.");

const FIELDS = {
  role: "the job's title",
  company: "the employer",
  title: "a title of yours",
  employer: "an employer of yours",
  name: "your name",
};

function readingOf(text: string, doubts: readonly Doubt[], { kind, job, author }: Brief): StatusItem[] {
  const isSigned = kind !== "answer" && kind !== "connection-note";
  // A misread name may also be a part of the role's or the author's, which the draft rightly has.
  const rest = (value: string) =>
    [job.role, author.name].reduce<string>(
      (left, name) => (name && name !== value ? left.replaceAll(name, "") : left),
      text,
    );
  const faults = [
    ...doubts
      .filter(({ field, value }) => (isSigned && field === "role") || hasPhrase(rest(value), value))
      .map(({ field, value }) => `“${value}” may have been misread as ${FIELDS[field]}. Confirm or correct it.`),
    ...(isSigned && !job.role ? ["No job title was read from the post. Add it."] : []),
  ];
  return [
    ...(faults.length > 0 ? [open("reading", faults.join(" "))] : []),
    ...(isSigned && !author.name ? [open("name", "No name was read from your resume. Add it there.")] : []),
  ];
}

function grammarOf(slips: readonly Problem[] | null): StatusItem {
  if (!slips) return unchecked("grammar", "Spelling and grammar were not checked.");
  return slips.length > 0
    ? open("grammar", `Mend the spelling or grammar at ${quoted(slips.map(({ quote }) => quote))}.`)
    : checked("grammar", "The proofreader found no sure error of spelling or grammar.");
}
