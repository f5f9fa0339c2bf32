import type { Problem } from "@sincerely/core";
import type { Language } from "@sincerely/proofread";
import { EnglishChecker } from "@sincerely/proofread/english";
import { slimBinary } from "harper.js/slimBinary";

export type HarperRequest = { id: number; block: string; language: Language };
/** Null `issues` is a check that failed. */
export type HarperReply = { id: number; issues: Problem[] | null };

const checker = new EnglishChecker(slimBinary);

addEventListener("message", async ({ data: { id, block, language } }: MessageEvent<HarperRequest>) => {
  const issues = await checker.check(block, language).catch(() => null);
  postMessage({ id, issues } satisfies HarperReply);
});
