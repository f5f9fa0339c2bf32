import type { LengthLimit } from "@sincerely/core";
import { fitsLimit, lengthIn } from "@sincerely/prose";

export function DraftLength({ text, limit }: { text: string; limit: LengthLimit | null }) {
  const unit = limit?.unit ?? "words";
  const length = lengthIn(unit, text).toLocaleString("en");
  const fits = fitsLimit(text, limit);
  return (
    <span className={fits ? "tabular-nums" : "font-semibold text-destructive tabular-nums"}>
      {limit ? `${length} / ${limit.max.toLocaleString("en")}` : length}
      <span className={limit ? "@max-md:sr-only" : undefined}> {unit}</span>
      {!fits && <span className="sr-only">, over the limit</span>}
    </span>
  );
}
