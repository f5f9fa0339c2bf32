import type { Embedder, Writer } from "@sincerely/core";
import { ngramEmbedder } from "@sincerely/evidence";
import { traced } from "@sincerely/models/tracing";
import { languageOf } from "@sincerely/proofread";
import { proofreaderFor } from "@sincerely/proofread/server";
import { type RevisedDraft, type ReviseOrder, reviseDraft } from "@sincerely/revise";
import { buildBrief, buildCheckContext, type DraftRequest } from "../brief/brief";
import { mendOwnWords } from "../brief/mend-own-words";
import { strays } from "../writers/strays";
import { requireDraftLength } from "./check-text";

/** Revises a text for this request, with the server's proofreader, and traces how it went. */
export async function reviseText(
  writer: Writer,
  request: DraftRequest,
  text: string,
  order: ReviseOrder = {},
  embedder: Embedder = ngramEmbedder,
): Promise<RevisedDraft> {
  requireDraftLength(text);
  const proofreader = proofreaderFor(languageOf(request));
  const proofread = async (current: string) => (await proofreader(current)).problems;
  const mend = (words: string) => mendOwnWords(words, languageOf(request));
  const desk = {
    writer,
    brief: buildBrief(request),
    context: buildCheckContext(request),
    embedder,
    proofread,
    mend,
    strays,
  };
  return traced(
    "revise",
    () => reviseDraft(text, order, desk),
    ({ stats }) => ({ stats: JSON.stringify(stats) }),
  );
}
