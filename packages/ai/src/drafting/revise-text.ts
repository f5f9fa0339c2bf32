import { type CheckResult, checkDraft } from "@sincerely/checks";
import type { Embedder, Readers, Writer } from "@sincerely/core";
import { ngramEmbedder } from "@sincerely/evidence";
import { traced } from "@sincerely/models/tracing";
import { languageOf } from "@sincerely/proofread";
import { proofreaderFor } from "@sincerely/proofread/server";
import { type RevisedDraft, type ReviseOrder, reviseDraft } from "@sincerely/revise";
import { buildBrief, buildCheckContext, type DraftRequest } from "../brief/brief";
import { mendOwnWords } from "../brief/mend-own-words";
import { strays } from "../writers/strays";
import { boundedReaders } from "./bounded-readers";
import { requireDraftLength } from "./check-text";
import { readPost, readText, withVerdicts } from "./read-for-meaning";

type Order = ReviseOrder & { readers?: Readers };

/** Revises a text for this request, with the server's proofreader, and traces how it went. */
export async function reviseText(
  writer: Writer,
  request: DraftRequest,
  text: string,
  { readers, ...order }: Order = {},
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
    readers,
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

/** The same, with its result read for meaning. `verdicts` are all that are new. */
export async function readAndRevise(
  writer: Writer,
  given: DraftRequest,
  text: string,
  asked: Order = {},
  embedder?: Embedder,
): Promise<RevisedDraft & Pick<CheckResult, "meaning">> {
  requireDraftLength(text);
  const order = { ...asked, readers: boundedReaders(asked) };
  // Only a change that was asked for can draw on the plan.
  const ranked = order.ask === undefined ? {} : await readPost(given, order);
  order.signal?.throwIfAborted();
  const revised = await reviseText(writer, withVerdicts(given, ranked), text, order, embedder);
  const known = { ...ranked, ...revised.verdicts };
  const after = await readText(revised.text, withVerdicts(given, known), order);
  order.signal?.throwIfAborted();
  const verdicts = { ...known, ...after };
  const { problems, meaning } = checkDraft(revised.text, buildCheckContext(withVerdicts(given, verdicts)));
  const slips = revised.problems.filter(({ category }) => category === "language");
  return { ...revised, problems: [...problems, ...slips].sort((a, b) => a.start - b.start), meaning, verdicts };
}
