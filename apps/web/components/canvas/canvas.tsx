import type { Progress } from "@sincerely/revise";
import { Button } from "@sincerely/ui/button";
import { Skeleton } from "@sincerely/ui/skeleton";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@sincerely/ui/tabs";
import type { DraftProgress, UpdateWritingStyleResult } from "@sincerely/workspace";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type CanvasSync, JOB_TAB } from "@/hooks/use-canvas-sync";
import type { ApplicationJson } from "@/lib/api-types";
import { flushDrafts } from "@/lib/autosave/open-drafts";
import type { Suggestion } from "../application/suggestions";
import { DraftPane } from "./draft-pane";
import { draftTabs } from "./draft-tabs";
import { JobHeader } from "./job-dialog";
import { KeepWordingCard } from "./keep-wording-card";
import { NewDraftMenu } from "./new-draft-menu";
import { SavedAnswerLine } from "./saved-answer-line";
import { Desk, Sheet } from "./sheet";
import { WritingProgress } from "./writing-progress";
import { WritingStyleCard } from "./writing-style-card";

const JobView = lazy(async () => ({ default: (await import("./job-view")).JobView }));

type Props = {
  application: ApplicationJson;
  canvas: CanvasSync;
  firstStep: Suggestion;
  /** Sends a message to the assistant. Absent while it is replying. */
  onAsk: ((text: string) => void) | undefined;
};

export function Canvas({ application, canvas, firstStep, onAsk }: Props) {
  const { writingStyle, keeping } = canvas;
  const { tabs, active } = draftTabs(application.drafts, canvas);
  const showResult = (result: UpdateWritingStyleResult) => canvas.handleToolResult(result.kind, result);

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (active)
      list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [active]);

  // Once opened it is only hidden, so that a look at the letter drops neither typed text nor a change under way.
  const [jobOpened, setJobOpened] = useState(false);
  if (active === JOB_TAB && !jobOpened) setJobOpened(true);

  function openDraft(id: string) {
    flushSync(() => canvas.showTab(id));
    list.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  }

  function switchTo(tab: string) {
    void flushDrafts(application.id);
    canvas.showTab(tab);
  }

  function openJob() {
    switchTo(JOB_TAB);
    // The button that was pressed is about to be hidden.
    list.current?.querySelector<HTMLElement>("[role=tab]:last-child")?.focus();
  }

  return (
    <section aria-label="Canvas" className="@container flex h-full flex-col">
      <JobHeader application={application} />
      <Tabs value={active} onValueChange={switchTo} className="min-h-0 flex-1 gap-0">
        <div className="border-b">
          <div className="mx-auto flex max-w-[47rem] items-center gap-3 @xl:px-8 px-3">
            <TabsList
              ref={list}
              aria-label="Drafts and job"
              className="flex min-w-0 flex-1 scroll-pr-12 gap-5 rounded-none bg-transparent p-0 [scrollbar-width:thin]"
            >
              {[...tabs, { id: JOB_TAB, label: "Job" }].map(({ id, label }) => (
                <TabsTrigger
                  key={id}
                  value={id}
                  className="h-9 flex-none rounded-none border-0 border-b-2 px-0.5 focus-visible:-outline-offset-2 aria-selected:border-primary aria-selected:bg-background last:sticky last:right-0 last:bg-background last:shadow-[-0.75rem_0_0.5rem_var(--background)]"
                >
                  <span className="@xl:max-w-40 max-w-32 truncate">{label}</span>
                </TabsTrigger>
              ))}
            </TabsList>
            <NewDraftMenu application={application} onAsk={onAsk} onStarted={canvas.showTab} />
          </div>
        </div>
        {tabs.map(({ id, draft, writing }) => (
          // Hidden rather than removed, so that each editor keeps its undo history.
          <TabsContent
            key={id}
            value={id}
            forceMount
            className="flex min-h-0 flex-1 flex-col data-[state=inactive]:hidden"
          >
            {writing && <StreamingDraft progress={writing} repair={canvas.revising} />}
            {!draft && !writing && <NoDraft firstStep={onAsk && firstStep} />}
            {draft && (
              <DraftPane
                draft={draft}
                facts={application.facts}
                language={application.language}
                active={id === active}
                hidden={writing !== null}
                inChat={{
                  progress: id === active && !canvas.writing ? canvas.revising : null,
                  result: canvas.revised?.draftId === id ? canvas.revised : null,
                }}
                onApproved={showResult}
                ways={{ openJob, writeAgain: onAsk && (() => onAsk("Another version")) }}
              >
                {writingStyle?.draftId === id && draft.kind === "answer" && draft.approvedAt && (
                  <SavedAnswerLine draftId={id} approvedAt={draft.approvedAt} />
                )}
                {keeping?.draftId === id && (
                  <KeepWordingCard key={keeping.round} draftId={id} onClose={canvas.clearKeeping} />
                )}
                {writingStyle && id === active && (
                  <WritingStyleCard
                    style={writingStyle}
                    onChange={canvas.changeWritingStyle}
                    onClose={canvas.clearWritingStyle}
                  />
                )}
              </DraftPane>
            )}
          </TabsContent>
        ))}
        <TabsContent value={JOB_TAB} forceMount className="flex min-h-0 flex-1 flex-col data-[state=inactive]:hidden">
          <Suspense
            fallback={
              <Desk>
                <Skeleton className="h-96" />
              </Desk>
            }
          >
            {jobOpened && <JobView application={application} active={active === JOB_TAB} onOpenDraft={openDraft} />}
          </Suspense>
        </TabsContent>
      </Tabs>
    </section>
  );
}

function NoDraft({ firstStep }: { firstStep: Suggestion | undefined }) {
  return (
    <Desk>
      <Sheet className="grid min-h-80 place-content-center justify-items-center gap-4 text-center">
        <p className="text-muted-foreground">Your letter will appear here.</p>
        {firstStep && (
          <Button className="font-sans" onClick={firstStep.choose}>
            {firstStep.label}
          </Button>
        )}
      </Sheet>
    </Desk>
  );
}

function StreamingDraft({ progress, repair }: { progress: DraftProgress; repair: Progress | null }) {
  return (
    <>
      <Desk>
        <Sheet aria-busy="true" className="min-h-96">
          {progress.text}
          <span className="ml-0.5 inline-block h-[1.1em] w-0.5 bg-primary align-text-bottom motion-safe:animate-pulse" />
        </Sheet>
      </Desk>
      <p
        role="status"
        className="flex h-14 shrink-0 items-center gap-2 border-t bg-card px-4 text-muted-foreground text-sm"
      >
        <WritingProgress draft={progress} repair={repair} />
      </p>
    </>
  );
}
