import { countWords } from "@sincerely/prose";
import type { Progress } from "@sincerely/revise";
import { Spinner } from "@sincerely/ui/spinner";
import type { DraftProgress } from "@sincerely/workspace";
import { describeWriter } from "../application/wording";
import { RevisionProgress } from "./revision/revision-progress";

export type Writing = { draft: DraftProgress | null; repair: Progress | null };

/** Where a writer has got to: no words yet, so many so far, then the repair. */
export function WritingProgress({ draft, repair }: Writing) {
  if (repair) return <RevisionProgress progress={repair} />;
  const words = countWords(draft?.text ?? "");
  return (
    <span className="flex min-w-0 items-center gap-2 text-muted-foreground">
      <Spinner />
      {draft && words > 0 ? (
        <span className="wrap-anywhere">
          Being written by {describeWriter(draft.writer)}
          {/* A screen reader would announce every word. */}
          <span aria-hidden className="tabular-nums">
            {` · ${words} ${words === 1 ? "word" : "words"} so far`}
          </span>
        </span>
      ) : (
        "Waiting for the first words…"
      )}
    </span>
  );
}
