import type { CheckedText } from "../editor/problem-marks";
import { factsWithIds } from "../editor/problem-wording";
import { FactList } from "./fact-list";

/** What pointing at a sentence shows, for a keyboard or a touch screen. */
export function SourceList({ text, check: { sources }, facts }: CheckedText) {
  const supported = sources.filter(({ factIds }) => factIds.length > 0);
  if (supported.length === 0) return null;
  return (
    <details className="text-sm">
      <summary className="w-fit cursor-pointer rounded-sm p-1 text-muted-foreground">
        Where each claim comes from
      </summary>
      <ul className="mt-2 divide-y rounded-xl border bg-card">
        {supported.map(({ start, end, factIds }) => (
          <li key={start} className="wrap-anywhere grid gap-1.5 p-3">
            <q className="font-serif text-[0.9375rem]">{text.slice(start, end)}</q>
            <FactList facts={factsWithIds(facts, factIds)} />
          </li>
        ))}
      </ul>
    </details>
  );
}
