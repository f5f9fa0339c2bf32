import { assertNoInvented, type DraftProblem, isInventedClaimError } from "@sincerely/checks";
import type { WriteOptions, Writer, WrittenDraft } from "@sincerely/documents";
import type { Progress, Revision } from "@sincerely/revise";
import { traced } from "../observability/observer";
import { reviseText } from "../revising/revise-text";
import { buildBrief, buildCheckContext, type DraftRequest } from "./brief";
import { withMendedAnswers } from "./mend-own-words";

export type CheckedDraft = WrittenDraft & {
  writer: string;
  /** Those that remain after repair. */
  problems: DraftProblem[];
  /** Never true of a draft with an error, or with a story that no fact supports. */
  ready: boolean;
  stats: Revision["stats"];
  styleGuidance?: string;
};

export type DraftOptions = WriteOptions & { onProgress?(progress: Progress): void };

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
  options.signal?.throwIfAborted();
  return {
    text,
    subject: draft.subject,
    writer: writer.name,
    problems,
    ready:
      inventsNothing(text, request) &&
      problems.every(({ severity, category }) => severity !== "error" && category !== "fact"),
    notices: [...draft.notices, ...notices],
    stats,
    ...(brief.styleGuidance !== undefined && { styleGuidance: brief.styleGuidance }),
  };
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
