import { readMeaning } from "@sincerely/checks";
import type { Readers, Verdicts } from "@sincerely/core";
import { rankFacts } from "@sincerely/evidence";
import { buildBrief, buildCheckContext, type DraftRequest } from "../brief/brief";

export type ReadOptions = { readers?: Readers; signal?: AbortSignal };

// A usual post takes a few seconds. Past this the models are stuck, and the plan goes by words.
const MAX_RANKING_MS = 30_000;

/** What a reader could not read stays unread, and the status says so. */
const NOTHING_READ = (): Verdicts => ({});

export const withVerdicts = <Request extends Pick<DraftRequest, "verdicts">>(
  request: Request,
  found?: Verdicts,
): Request => ({
  ...request,
  verdicts: { ...request.verdicts, ...found },
});

/** Verdicts on the lines of the post that the request has none for. It never fails. */
export async function readPost(request: DraftRequest, { readers, signal }: ReadOptions): Promise<Verdicts> {
  if (!readers?.models) return {};
  const deadline = AbortSignal.timeout(MAX_RANKING_MS);
  const bounded = signal ? AbortSignal.any([signal, deadline]) : deadline;
  return rankFacts(buildBrief(request), readers.models, bounded).catch(NOTHING_READ);
}

/** Verdicts on the sentences that the request has none for. It never fails. */
export async function readText(
  text: string,
  request: DraftRequest,
  { readers, signal }: ReadOptions,
): Promise<Verdicts> {
  if (!readers?.models && !readers?.judge) return {};
  return readMeaning(text, buildCheckContext(request), readers, signal).catch(NOTHING_READ);
}
