import { diffWordsWithSpace } from "diff";

type Piece = { kept: string; removed: string; added: string };

// Comparing takes time in line with the square of this. Past it, the old text is shown whole and then the new.
const MAX_EDITS = 400;

/** Each piece is kept words and then a change. A lone space joins two changes, so that they read as phrases. */
export function diffPieces(before: string, after: string): Piece[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return [{ kept: "", removed: before, added: after }];
  const pieces: Piece[] = [];
  for (const [index, { value, added, removed }] of parts.entries()) {
    const last = pieces.at(-1);
    const kept = !added && !removed;
    const joins = value === " " && index < parts.length - 1;
    if (last && (!kept || joins)) {
      if (!added) last.removed += value;
      if (!removed) last.added += value;
    } else pieces.push({ kept: kept ? value : "", removed: removed ? value : "", added: added ? value : "" });
  }
  return pieces;
}

export function WordDiff({ before, after }: { before: string; after: string }) {
  return (
    <p className="wrap-anywhere whitespace-pre-wrap font-serif text-base leading-relaxed">
      {diffPieces(before.trim(), after.trim()).map(({ kept, removed, added }, index) => (
        <span key={index}>
          {kept}
          {removed && (
            <del className="rounded-xs bg-destructive/10 text-destructive">
              <span className="sr-only"> Remove: </span>
              {removed}
            </del>
          )}
          {added && (
            <ins className="rounded-xs bg-success/10 text-success underline-offset-4 [del+&]:ml-1">
              <span className="sr-only"> Add: </span>
              {added}
            </ins>
          )}
        </span>
      ))}
    </p>
  );
}
