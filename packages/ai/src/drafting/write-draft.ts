import { assertNoInvented, type DraftProblem, isInventedClaimError } from "@sincerely/checks";
import type { WriteOptions, Writer, WrittenDraft } from "@sincerely/documents";
import { UserError } from "@sincerely/prose";
import type { Progress, Revision } from "@sincerely/revise";
import { traced } from "../observability/observer";
import { languageOf } from "../proofreading/language";
import { findSureSlips } from "../proofreading/sure-slips";
import { reviseText } from "../revising/revise-text";
import { buildBrief, buildCheckContext, type DraftRequest } from "./brief";
import { withMendedAnswers } from "./mend-own-words";
import type { StatusItem } from "./status/item";
import { statusOf } from "./status/status-of";

export type CheckedDraft = WrittenDraft & {
  writer: string;
  /** Those that remain after repair. */
  problems: DraftProblem[];
  /** Those of the subject line. Their offsets are positions in it. */
  subjectProblems: DraftProblem[];
  /** What was checked, what was not, and what is still open. */
  status: StatusItem[];
  /** Never true of a draft with an open item, such as an error or a story that no fact supports. */
  ready: boolean;
  stats: Revision["stats"];
  styleGuidance?: string;
};

export type DraftOptions = WriteOptions & {
  onProgress?(progress: Progress): void;
  /** False leaves the grammar unchecked. Harper takes seconds to load, and longer on a letter than all the rest. */
  proofread?: boolean;
};

/** From a resume and a post to a checked and repaired draft. The command line and the assistant's tools both come here. */
export const writeDraft = (writer: Writer, request: DraftRequest, options: DraftOptions = {}): Promise<CheckedDraft> =>
  traced(
    "draft",
    () => writeAndRepair(writer, request, options),
    ({ ready }) => ({ writer: writer.name, kind: request.kind, ready }),
  );

async function writeAndRepair(writer: Writer, typed: DraftRequest, options: DraftOptions): Promise<CheckedDraft> {
  const request = await withMendedAnswers(typed);
  const brief = buildBrief(request);
  const draft = await writer.write(brief, options);
  const { text, problems, notices, stats } = await reviseText(writer, request, draft.text, {
    ...options,
    errorsOnly: true,
  });
  const { subject } = draft;
  const slips = options.proofread === false ? null : await proofread(text, subject, request);
  options.signal?.throwIfAborted();
  const { status, subjectProblems } = statusOf({ text, subject }, request, slips && [...slips.subject, ...slips.body]);
  return {
    text,
    subject,
    writer: writer.name,
    problems: [...problems, ...(slips?.body ?? [])].sort((a, b) => a.start - b.start),
    subjectProblems: [...subjectProblems, ...(slips?.subject ?? [])],
    status,
    ready: status.every(({ state }) => state !== "open") && inventsNothing(text, request),
    notices: [...draft.notices, ...notices],
    stats,
    ...(brief.styleGuidance !== undefined && { styleGuidance: brief.styleGuidance }),
  };
}

/** Null when the proofreader cannot read the draft, which is no reason to lose it. */
async function proofread(text: string, subject: string | null, request: DraftRequest) {
  const language = languageOf(request);
  try {
    const body = await findSureSlips(text, language);
    return body && { body, subject: (subject && (await findSureSlips(subject, language))) || [] };
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

/** The last word on a draft, whatever its style and however its repair went. */
function inventsNothing(text: string, request: DraftRequest): boolean {
  try {
    assertNoInvented(text, buildCheckContext(request));
    return true;
  } catch (error) {
    if (isInventedClaimError(error)) return false;
    throw error;
  }
}
