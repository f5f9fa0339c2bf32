import { assertNoInvented, type CheckResult, type DraftProblem, isInventedClaimError } from "@sincerely/checks";
import { composer } from "@sincerely/composer";
import {
  type Readers,
  UserError,
  type Verdicts,
  type WriteOptions,
  type Writer,
  type WrittenDraft,
} from "@sincerely/core";
import { traced } from "@sincerely/models/tracing";
import { languageOf } from "@sincerely/proofread";
import { findSureSlips } from "@sincerely/proofread/server";
import type { Progress, Revision } from "@sincerely/revise";
import { buildBrief, buildCheckContext, type DraftRequest } from "../brief/brief";
import { withMendedAnswers } from "../brief/mend-own-words";
import { boundedReaders } from "./bounded-readers";
import { readPost, readText, withVerdicts } from "./read-for-meaning";
import { reviseText } from "./revise-text";
import type { StatusItem } from "./status/item";
import { statusOf } from "./status/status-of";

export type RepairedDraft = WrittenDraft & {
  writer: string;
  stats: Revision["stats"];
  styleGuidance?: string;
  /** What the repair had read for meaning. */
  verdicts?: Verdicts;
};

export type CheckedDraft = Omit<RepairedDraft, "verdicts"> &
  Pick<CheckResult, "meaning"> & {
    /** Those that remain after repair. */
    problems: DraftProblem[];
    /** Those of the subject line. Their offsets are positions in it. */
    subjectProblems: DraftProblem[];
    /** What was checked, what was not, and what is still open. */
    status: StatusItem[];
    /** Never true of a draft with an open item, such as an error or a story that no fact supports. */
    ready: boolean;
  };

export type DraftOptions = WriteOptions & { readers?: Readers; onProgress?(progress: Progress): void };

type CheckOptions = DraftOptions & {
  /** False leaves the grammar unchecked. Harper takes seconds to load, and longer on a letter than all the rest. */
  proofread?: boolean;
};

/** From a resume and a post to a checked and repaired draft, with its status. */
export const writeDraft = (writer: Writer, request: DraftRequest, given: CheckOptions = {}): Promise<CheckedDraft> =>
  traced(
    "draft",
    async () => {
      const options = { ...given, readers: boundedReaders(given) };
      const mended = await withMendedAnswers(request);
      const ranked = withVerdicts(mended, await readPost(mended, options));
      const { verdicts, ...draft } = await writeAndRepair(writer, ranked, options);
      const repaired = withVerdicts(ranked, verdicts);
      return withStatus(draft, withVerdicts(repaired, await readText(draft.text, repaired, options)), options);
    },
    ({ ready }) => ({ writer: writer.name, kind: request.kind, ready }),
  );

/** The same for a draft that will be stored, which is read for meaning once it is safe, and gets its status when shown. */
export const writeToStore = (
  writer: Writer,
  request: DraftRequest,
  options: DraftOptions = {},
): Promise<RepairedDraft> =>
  traced(
    "draft",
    async () => writeAndRepair(writer, await withMendedAnswers(request), options),
    () => ({ writer: writer.name, kind: request.kind }),
  );

async function writeAndRepair(
  writer: Writer,
  request: DraftRequest,
  { readers, ...options }: DraftOptions,
): Promise<RepairedDraft> {
  const brief = buildBrief(request);
  const draft = await writer.write(brief, options);
  const { text, notices, stats, verdicts } = await reviseText(writer, request, draft.text, {
    ...options,
    readers,
    errorsOnly: true,
    // It tells only the user's own lines, so such an alarm is a misreading, and a repair could make a true line false.
    sparesFacts: writer === composer,
  });
  options.signal?.throwIfAborted();
  return {
    text,
    subject: draft.subject,
    writer: writer.name,
    notices: [...draft.notices, ...notices],
    stats,
    verdicts,
    ...(brief.styleGuidance !== undefined && { styleGuidance: brief.styleGuidance }),
  };
}

async function withStatus(draft: RepairedDraft, request: DraftRequest, options: CheckOptions): Promise<CheckedDraft> {
  const slips = options.proofread === false ? null : await proofread(draft.text, draft.subject, request);
  options.signal?.throwIfAborted();
  const { check, status, subjectProblems } = await statusOf(draft, request, slips && [...slips.subject, ...slips.body]);
  return {
    ...draft,
    problems: [...check.problems, ...(slips?.body ?? [])].sort((a, b) => a.start - b.start),
    subjectProblems: [...subjectProblems, ...(slips?.subject ?? [])],
    meaning: check.meaning,
    status,
    ready: status.every(({ state }) => state !== "open") && inventsNothing(draft.text, request),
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
