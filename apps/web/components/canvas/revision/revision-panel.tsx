import type { Progress } from "@sincerely/revise";
import { Button } from "@sincerely/ui/button";
import { CircleDashed, ShieldCheck, TriangleAlert, Undo2, X } from "lucide-react";
import { type KeyboardEvent, useEffect, useLayoutEffect, useRef } from "react";
import type { Revision } from "@/hooks/use-revision";
import type { SaverState } from "@/lib/autosave/draft-saver";
import type { MeaningState } from "@/lib/autosave/meaning-reader";
import type { Proofreading } from "@/lib/proofreading/draft-proofreader";
import { RequestError } from "../../shell/request-error";
import { PatchReview } from "./patch-review";
import { readinessOf } from "./readiness";
import { DetailsButton } from "./revision-details";
import { RevisionProgress } from "./revision-progress";
import type { Offer } from "./use-offer";

const ICONS = {
  ready: <ShieldCheck className="size-4 text-success" />,
  problems: <TriangleAlert className="size-4 text-warning" />,
  unchecked: <CircleDashed className="size-4 text-muted-foreground" />,
};

const READY_UNREAD = "Meaning was not checked, so hold each claim against your resume yourself.";

type Props = {
  draft: SaverState;
  proofreading: Proofreading["status"];
  meaning: MeaningState;
  revision: Revision;
  offer: Offer;
  /** Of a revision that was asked for in the chat, which has its own Stop. */
  chatProgress: Progress | null;
  onUndo: () => void;
  /** `toFix`: the user takes over the problems that remain. */
  onClose: (toFix: boolean) => void;
};

/** Under the sheet: progress, then the patches on offer, then the draft's one status. */
export function RevisionPanel({ draft, proofreading, meaning, revision, offer, chatProgress, onUndo, onClose }: Props) {
  const { state } = revision;
  const { proposal, check } = draft.stored;
  const readiness = readinessOf({ ...draft, proofreading, meaning });
  const working = state.name === "working" || chatProgress !== null;
  const undoable = state.name === "done" && state.acceptedInto === draft.content.text;
  const notices = state.name === "done" ? [...new Set([...state.notices, ...check.notices])] : [];
  if (readiness.name === "ready" && meaning === "unchecked" && !offer.current) notices.push(READY_UNREAD);

  // The control that was used has often gone with the step that it ended.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const dropped = document.activeElement === document.body;
    if (state.name === "working" || (state.name !== "closed" && dropped)) panel.current?.focus();
  }, [state.name]);
  // The last patch's buttons go a render before the step ends, and a key pressed in between would reach nothing.
  const decidedLast = state.name === "deciding" && !offer.current;
  useLayoutEffect(() => {
    if (decidedLast && document.activeElement === document.body) panel.current?.focus();
  }, [decidedLast]);

  function undo() {
    if (!panel.current?.querySelector("[data-undo]:focus")) return onUndo();
    panel.current.focus();
    onUndo();
  }

  function undoByKey(event: KeyboardEvent) {
    if (event.key !== "z" || event.shiftKey || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    undo();
  }

  const extras = (
    <>
      {undoable && (
        <Button data-undo variant="ghost" size="sm" className="px-2" aria-label="Undo accepting" onClick={undo}>
          <Undo2 /> Undo
        </Button>
      )}
      {proposal && <DetailsButton proposal={proposal} />}
    </>
  );

  return (
    <section ref={panel} tabIndex={-1} aria-label="Revision" onKeyDown={undoByKey} className="border-b outline-none">
      <div className="mx-auto grid max-w-[47rem] gap-1 @xl:px-8 px-3 py-2.5 text-sm">
        {!working && offer.current ? (
          <PatchReview patches={offer.patches} current={offer.current} revision={revision} onTurnTo={offer.turnTo}>
            {extras}
          </PatchReview>
        ) : (
          <div className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-1">
            <p role="status" className="flex flex-1 items-center gap-2">
              {working ? (
                <RevisionProgress progress={state.name === "working" ? state.progress : chatProgress} />
              ) : (
                <>
                  {ICONS[readiness.name]} <span className="whitespace-nowrap font-medium">{readiness.label}</span>
                </>
              )}
            </p>
            {state.name === "working" && (
              <Button variant="outline" size="sm" onClick={revision.stop}>
                Stop
              </Button>
            )}
            {!working && (readiness.name === "problems" || state.name === "failed") && (
              <div className="flex flex-wrap gap-1.5 @max-xl:order-last @max-xl:w-full">
                <Button variant="outline" size="sm" onClick={() => revision.retry()}>
                  Try again
                </Button>
                {revision.modelFailed && (
                  <Button variant="outline" size="sm" onClick={() => revision.retry("built-in")}>
                    Use the built-in writer
                  </Button>
                )}
                <Button variant="outline" size="sm" onClick={() => onClose(true)}>
                  I’ll fix it myself
                </Button>
              </div>
            )}
            {!working && (
              <div className="-mr-2 flex">
                {extras}
                <Button variant="ghost" size="icon-sm" aria-label="Hide the status" onClick={() => onClose(false)}>
                  <X />
                </Button>
              </div>
            )}
          </div>
        )}
        {!working && state.name === "failed" && <RequestError error={state.error} />}
        <p aria-live="polite" className="text-muted-foreground empty:hidden">
          {!working && notices.length > 0 && notices.join(" ")}
        </p>
      </div>
    </section>
  );
}
