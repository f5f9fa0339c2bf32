import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { Revision } from "@/hooks/use-revision";
import type { OfferedPatchJson } from "@/lib/api-types";
import { WordDiff } from "./word-diff";

type Props = {
  patches: OfferedPatchJson[];
  current: OfferedPatchJson;
  revision: Revision;
  onTurnTo: (index: number) => void;
  /** Shown beside the heading. */
  children: ReactNode;
};

/** One patch at a time, so that the sheet stays in view and the buttons stay under the hand. */
export function PatchReview({ patches, current, revision, onTurnTo, children }: Props) {
  const changeId = useId();
  const index = patches.indexOf(current);
  const several = patches.length > 1;
  const turn = (step: number) => onTurnTo((index + step + patches.length) % patches.length);
  const decision = (verdict: "accept" | "reject", chosen: OfferedPatchJson[]) => ({
    size: "sm" as const,
    "aria-disabled": revision.busy,
    onClick: () =>
      revision.decide(
        verdict,
        chosen.map(({ id }) => id),
      ),
  });

  return (
    <>
      <div className="flex min-h-8 items-center">
        <h3 className="mr-1 font-medium">{several ? `Change ${index + 1} of ${patches.length}` : "1 change"}</h3>
        {several && (
          <>
            <Button variant="ghost" size="icon-sm" aria-label="Previous change" onClick={() => turn(-1)}>
              <ChevronLeft />
            </Button>
            <Button variant="ghost" size="icon-sm" aria-label="Next change" onClick={() => turn(1)}>
              <ChevronRight />
            </Button>
          </>
        )}
        {revision.busy && <Spinner className="ml-1" />}
        <div className="-mr-2 ml-auto flex">{children}</div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div id={changeId} tabIndex={0} aria-live="polite" className="relative grid max-h-[26dvh] gap-1 overflow-y-auto">
        <WordDiff before={current.quote} after={current.replacement} />
        <p className="wrap-anywhere text-muted-foreground">{[...new Set(current.reasons)].join(" ")}</p>
        {!current.range && (
          <p className="text-warning">You have changed this sentence since, so it will be looked at again first.</p>
        )}
      </div>
      <div className="mt-1 flex flex-wrap gap-1.5">
        <Button aria-describedby={changeId} {...decision("accept", [current])}>
          {current.range ? "Accept" : "Look again"}
        </Button>
        <Button variant="outline" aria-describedby={changeId} {...decision("reject", [current])}>
          Reject
        </Button>
        {several && (
          <div className="-mr-2 ml-auto flex">
            <Button variant="ghost" className="px-2" {...decision("accept", patches)}>
              Accept all
            </Button>
            <Button variant="ghost" className="px-2" {...decision("reject", patches)}>
              Reject all
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
