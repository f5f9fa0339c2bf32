import type { Checker, PatchReply, PatchRequest, Problem } from "@sincerely/core";

export type Checkers = {
  /** `fact` and `form`. */
  verify: Checker;
  /** `voice` and `language`. */
  audit: Checker;
};

export type PatchWriter = {
  /** Whether its calls are paid for from the budget. */
  usesModel: boolean;
  patch(request: PatchRequest, signal: AbortSignal): Promise<PatchReply>;
  /** Whether a replacement has left its subject. Only the writer knows what its prompt said, and which facts it gave. */
  strays?(request: PatchRequest, replacement: string): boolean;
};

/** A short model call on what code cannot decide: whether the patch does what was asked, and reads well in its place. */
export type Judge = (
  request: PatchRequest,
  replacement: string,
  signal: AbortSignal,
) => Promise<{ accepted: boolean; why: string; tokens?: number }>;

/** A change that the user asked for, as problems on the sentences that it concerns. */
export type Ask = {
  problems: Problem[];
  /** Whether a replacement does what was asked, where code can tell. */
  isMet?(snippet: string, replacement: string): boolean;
  /** Problems that the request itself calls for, such as contractions from someone who seldom uses them. */
  excuses?(problem: Problem): boolean;
};
