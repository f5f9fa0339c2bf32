import type { Patch, PatchRequest } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";

export const holdsOwn = (passage: string, own: readonly string[]): boolean => own.some((one) => passage.includes(one));

const ownChangedBy = ({ quote, replacement }: Patch, own: readonly string[]) =>
  own.filter((one) => quote.includes(one) && !replacement.includes(one));

/** The user's sentences once these patches are made. One that was mended is still theirs. */
export const ownAfter = (own: readonly string[], patches: readonly Patch[]): string[] => [
  ...own,
  ...patches
    .filter((patch) => ownChangedBy(patch, own).length > 0)
    .flatMap(({ replacement }) => splitSentences(replacement).map(({ text }) => text)),
];

/** Whether a patch takes out a sentence of the user's, or rewrites one along with its paragraph. */
export const losesOwn = (patch: Patch, scope: PatchRequest["scope"], own: readonly string[]): boolean =>
  ownChangedBy(patch, own).length > 0 &&
  (scope === "paragraph" || splitSentences(patch.replacement).length < splitSentences(patch.quote).length);
