import { type Findings, mayBeEnglish } from "@sincerely/proofread";
import { placeFindings } from "@sincerely/proofread/findings";
import { UserError } from "@sincerely/prose";
import { cleanReply, type Model, streamPlainText } from "../models";
import { asData } from "../prompts";
import { PROOFREADING_CALLS } from "./prompts";

const FINDING =
  /^(?:[-*] |\d+\. )?["“]?(.{1,300}?)["”]? *(?:=>|->|→) *["“]?([^|]{0,300}?)["”]? *(?:\| *(.{0,200}).*)?$/gm;
const FOUND_NOTHING = /^\W*(?:none|no (?:errors?|issues?))\b/i;

/** One call about one block. Lines, not JSON, because small models manage those. */
export async function checkBlockWithModel(
  model: Model,
  kind: keyof typeof PROOFREADING_CALLS,
  block: string,
  { signal, onTokens }: { signal?: AbortSignal; onTokens?(used: number): void } = {},
): Promise<Findings> {
  if (!mayBeEnglish(block)) return { issues: [] };
  let tokens = 0;
  const count = (used: number) => {
    tokens = used;
    onTokens?.(used);
  };
  const call = { ...PROOFREADING_CALLS[kind], prompt: asData("block", block), signal };
  const reply = cleanReply(await streamPlainText(model, { ...call, onTokens: count }));
  const findings = [...reply.matchAll(FINDING)].map(([, quote = "", fix = "", why = ""]) => ({ quote, fix, why }));
  // A reply that cannot be read has not found the block clean.
  if (findings.length === 0 && !FOUND_NOTHING.test(reply)) {
    throw new UserError(
      "model-unreadable",
      "The model's reply was not a list of errors. Try again, or switch it off for proofreading.",
    );
  }
  return { issues: placeFindings(block, findings), tokens };
}
