import type { Resume } from "@sincerely/core";
import { listCopies, ownKey, removeCopy, writeCopy } from "@/lib/autosave/local-copies";

/** `basedOn` is when the resume that was corrected had last been saved. */
type Corrections = { label: string; content: Resume; basedOn: string };

export function keepCorrections(id: string, value: Corrections): void {
  writeCopy("resume", { id, applicationId: null, value });
}

export const dropCorrections = (id: string): void => removeCopy(ownKey("resume", id));

/** Hands over the corrections that an earlier page left unsaved in this browser. */
export function takeCorrections(id: string): Corrections | null {
  const copy = listCopies<Corrections>("resume").find((candidate) => candidate.id === id);
  if (copy) removeCopy(copy.key);
  return copy?.value ?? null;
}
