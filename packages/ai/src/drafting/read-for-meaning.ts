import { readMeaning } from "@sincerely/checks";
import type { Verdicts } from "@sincerely/core";
import { rankFacts } from "@sincerely/evidence";
import { buildBrief, buildCheckContext, type DraftRequest } from "../brief/brief";
import { boundedReaders, type ReadOptions, untilStuck } from "./bounded-readers";

// A usual post takes a few seconds. Past this the plan goes by words for the lines that are left.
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
  return rankFacts(buildBrief(request), untilStuck(readers.models, bounded), bounded).catch(NOTHING_READ);
}

/** Verdicts on the sentences that the request has none for. It never fails. */
export async function readText(text: string, request: DraftRequest, options: ReadOptions): Promise<Verdicts> {
  const readers = boundedReaders(options);
  if (!readers?.models && !readers?.judge) return {};
  return readMeaning(text, buildCheckContext(request), readers, options.signal).catch(NOTHING_READ);
}
