import type { DraftKind, Job, Resume } from "@sincerely/core";

/** A draft and what goes above it on paper. Whatever is unknown is left out, never marked with a placeholder. */
export type Letter = {
  kind: DraftKind;
  /** From the greeting to the signature. */
  text: string;
  subject: string | null;
  sender: Pick<Resume, "name" | "location" | "phone" | "email" | "links"> | null;
  job: Pick<Job, "recipient" | "company" | "role" | "reference">;
  /** `2026-12-25`. */
  date: string;
};

export type LetterFile = { name: string; mediaType: string; bytes: Uint8Array<ArrayBuffer> };
