import { type Database, type Fingerprint, findFingerprint } from "@sincerely/db";
import { effectiveStyle, type WritingStyleSummary, type WritingStyleView } from "@sincerely/prose";

export type LoadedWritingStyle = WritingStyleView & { descriptors: WritingStyleSummary };

export function toView(fingerprint: Fingerprint | null): WritingStyleView {
  const { descriptors: learned = null, overrides = {}, sampleCount = 0, confidence = 0 } = fingerprint ?? {};
  return { descriptors: effectiveStyle(learned, overrides), learned, overrides, sampleCount, confidence };
}

export const viewWritingStyle = async (db: Database, userId: string): Promise<WritingStyleView> =>
  toView(await findFingerprint(db, userId));

/** The style that drafts should follow, or null when nothing has been learned or set. */
export async function loadWritingStyle(db: Database, userId: string): Promise<LoadedWritingStyle | null> {
  const { descriptors, ...view } = await viewWritingStyle(db, userId);
  return descriptors && { descriptors, ...view };
}
