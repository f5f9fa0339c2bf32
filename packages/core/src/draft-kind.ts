import type { LengthLimit } from "./limits";

export const DRAFT_KINDS = ["cover-letter", "outreach", "connection-note", "follow-up", "thank-you", "answer"] as const;
export type DraftKind = (typeof DRAFT_KINDS)[number];

const characters = (max: number): LengthLimit => ({ max, unit: "characters" });

export const SUBJECT_LIMIT = characters(200);

type KindTraits = {
  /** For the middle of a sentence. */
  name: string;
  hasSubject: boolean;
  /** The size of the box that such a text usually goes in. The user can set another. */
  limit: LengthLimit | null;
  /** Other common sizes of that box. */
  otherLimits: LengthLimit[];
};

export const KIND_TRAITS: Record<DraftKind, KindTraits> = {
  "cover-letter": { name: "cover letter", hasSubject: false, limit: null, otherLimits: [] },
  outreach: { name: "outreach message", hasSubject: true, limit: characters(1_900), otherLimits: [] },
  "connection-note": {
    name: "connection note",
    hasSubject: false,
    limit: characters(200),
    otherLimits: [characters(300)],
  },
  "follow-up": { name: "follow-up", hasSubject: true, limit: null, otherLimits: [] },
  "thank-you": { name: "thank-you note", hasSubject: true, limit: null, otherLimits: [] },
  answer: { name: "answer", hasSubject: false, limit: characters(255), otherLimits: [] },
};
