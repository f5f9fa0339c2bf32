import { checkDraft, type DraftProblem } from "@sincerely/checks";
import type { WriteOptions, Writer, WrittenDraft } from "@sincerely/documents";
import { buildBrief, buildCheckContext, type DraftRequest } from "./brief";

export type CheckedDraft = WrittenDraft & { writer: string; problems: DraftProblem[]; styleGuidance?: string };

/** From a resume and a post to a checked draft. The command line and the assistant's tools both come here. */
export async function writeDraft(writer: Writer, request: DraftRequest, options?: WriteOptions): Promise<CheckedDraft> {
  const brief = buildBrief(request);
  const draft = await writer.write(brief, options);
  const { problems, notices } = checkDraft(draft.text, buildCheckContext(request));
  return {
    ...draft,
    writer: writer.name,
    problems,
    notices: [...draft.notices, ...notices],
    ...(brief.styleGuidance !== undefined && { styleGuidance: brief.styleGuidance }),
  };
}
