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
};
