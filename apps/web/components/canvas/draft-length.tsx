import { fitsLimit, type LengthLimit, lengthIn } from "@sincerely/prose";

export function DraftLength({ text, limit }: { text: string; limit: LengthLimit | null }) {
  const unit = limit?.unit ?? "words";
  const length = lengthIn(unit, text).toLocaleString("en");
  return (
    <span className={fitsLimit(text, limit) ? "tabular-nums" : "font-semibold text-destructive tabular-nums"}>
      {limit ? `${length} / ${limit.max.toLocaleString("en")}` : length} {unit}
    </span>
  );
}
