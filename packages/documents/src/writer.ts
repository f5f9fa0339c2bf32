import type { PatchReply, PatchRequest } from "@sincerely/prose";
import type { Brief } from "./brief";

export type WrittenDraft = {
  /** Plain text, from the greeting to the signature. */
  text: string;
  subject: string | null;
  /** What the user should know of how it was written, such as "The built-in writer writes English only." */
  notices: string[];
};

export type WriteOptions = {
  signal?: AbortSignal;
  /** Called with the whole text so far, as it grows. */
  onText?: (text: string) => void;
};

export type Writer = {
  /** `built-in`, or the model's id. */
  name: string;
  write(brief: Brief, options?: WriteOptions): Promise<WrittenDraft>;
  patch(brief: Brief, request: PatchRequest, options?: Pick<WriteOptions, "signal">): Promise<PatchReply>;
  /** A second reading of a patch that has passed the checks. Only a model has one. */
  judge?(
    request: PatchRequest,
    replacement: string,
    signal: AbortSignal,
  ): Promise<{ accepted: boolean; why: string; tokens?: number }>;
};
