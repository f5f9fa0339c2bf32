import { DRAFT_KINDS, WORDING_PARTS } from "@sincerely/core";
import { ChevronRight } from "lucide-react";
import { KIND_LABELS } from "../application/wording";
import { Loading } from "../shell/loading";
import { RequestError } from "../shell/request-error";
import { TitledCard } from "../shell/titled-card";
import { WordingList } from "./kept-wording";
import { useAnchor } from "./use-anchor";
import type { useWordings } from "./use-wordings";

/** The wordings that stand beside no fact on the page. */
export function WordingsCard({ wordings, error, reload }: ReturnType<typeof useWordings>) {
  const card = useAnchor("wordings", wordings !== undefined);

  const unplaced = (wordings ?? [])
    .filter(({ at }) => at === null)
    .toSorted((a, b) => WORDING_PARTS.indexOf(a.part) - WORDING_PARTS.indexOf(b.part));
  const earlier = unplaced.filter(({ state }) => state === "replaced");
  const current = unplaced.filter(({ state }) => state !== "replaced");
  const frames = current.filter(({ part }) => part !== "fact");
  const facts = current.filter(({ part }) => part === "fact");
  const groups = [
    ...DRAFT_KINDS.map((kind) => ({ title: KIND_LABELS[kind], list: frames.filter((one) => one.kind === kind) })),
    { title: "For facts that have gone", list: facts.filter(({ state }) => state === "gone") },
    { title: "For facts in your other resumes", list: facts.filter(({ state }) => state !== "gone") },
  ];

  return (
    <div ref={card} id="wordings" tabIndex={-1} className="outline-none">
      <TitledCard
        title="Your greetings, openings and closes"
        description="Drafts use these words of yours. The wording of a fact is shown with that fact."
      >
        {wordings ? (
          <RequestError title="Your wordings may be out of date" error={error} onRetry={reload} />
        ) : (
          <Loading what="your wordings" error={error} onRetry={reload} />
        )}
        {wordings && frames.length === 0 && (
          <p className="text-muted-foreground text-sm">
            None yet. Reword a draft’s greeting, opening, close or sign-off, approve it, and press “Keep my wording”.
          </p>
        )}
        {groups.map(
          ({ title, list }) =>
            list.length > 0 && (
              <section key={title} aria-label={title}>
                <h3 className="font-medium text-sm">{title}</h3>
                <WordingList wordings={list} />
              </section>
            ),
        )}
        {earlier.length > 0 && (
          <details className="group text-muted-foreground text-sm">
            <summary className="flex w-fit cursor-pointer list-none items-center gap-1 rounded-sm py-1 pr-1">
              <ChevronRight className="size-4 shrink-0 group-open:rotate-90" /> Earlier wordings ({earlier.length})
            </summary>
            <p>Each is used again if you delete the wording that took its place.</p>
            <WordingList wordings={earlier} />
          </details>
        )}
      </TitledCard>
    </div>
  );
}
