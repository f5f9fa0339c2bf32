import type { DraftProgress } from "@sincerely/ai";
import type { DraftKind } from "@sincerely/documents";
import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@sincerely/ui/tabs";
import { lazy, Suspense } from "react";
import type { CanvasSync, CanvasTab } from "@/hooks/use-canvas-sync";
import type { ApplicationJson } from "@/lib/api-types";
import { flushDrafts } from "@/lib/autosave/open-drafts";
import type { Suggestion } from "../chat/suggestions";
import { describeWriter, KIND_LABELS } from "../workspace/wording";
import { DraftPane } from "./draft-pane";
import { JobHeader } from "./job-header";
import { Desk, Sheet } from "./sheet";
import { WritingStyleCard } from "./writing-style-card";

const JobView = lazy(async () => ({ default: (await import("./job-view")).JobView }));

type Props = { application: ApplicationJson; canvas: CanvasSync; firstStep: Suggestion | undefined };

export function Canvas({ application, canvas, firstStep }: Props) {
  const { writing, writingStyle } = canvas;
  const begun = [...new Set([...application.drafts, ...(writing ? [writing] : [])].map(({ kind }) => kind))];
  const kinds: DraftKind[] = begun.length > 0 ? begun : ["cover-letter"];
  const tabs: CanvasTab[] = [...kinds, "job"];
  const active = canvas.showingJob ? "job" : (kinds.find((kind) => kind === canvas.activeKind) ?? kinds[0] ?? "job");

  function switchTo(tab: string) {
    void flushDrafts(application.id);
    canvas.showTab(tab as CanvasTab);
  }

  return (
    <section aria-label="Canvas" className="@container flex h-full flex-col">
      <JobHeader application={application} />
      <Tabs value={active} onValueChange={switchTo} className="min-h-0 flex-1 gap-0">
        <div className="border-b">
          <TabsList
            aria-label="Drafts and job"
            className="mx-auto flex w-full max-w-[47rem] gap-5 rounded-none bg-transparent @xl:px-8 px-3 py-0"
          >
            {tabs.map((tab) => (
              <TabsTrigger
                key={tab}
                value={tab}
                className="h-9 flex-none rounded-none border-0 border-b-2 px-0.5 focus-visible:-outline-offset-2 aria-selected:border-primary aria-selected:bg-transparent"
              >
                {tab === "job" ? "Job" : KIND_LABELS[tab]}
              </TabsTrigger>
            ))}
          </TabsList>
        </div>
        {kinds.map((kind) => {
          const draft = application.drafts.find((candidate) => candidate.kind === kind);
          const beingWritten = writing?.kind === kind;
          return (
            // Hidden rather than removed, so that each editor keeps its undo history.
            <TabsContent
              key={kind}
              value={kind}
              forceMount
              className="flex min-h-0 flex-1 flex-col data-[state=inactive]:hidden"
            >
              {beingWritten && <StreamingDraft progress={writing} />}
              {!draft && !beingWritten && <NoDraft firstStep={firstStep} />}
              {draft && (
                <DraftPane
                  key={draft.id}
                  draft={draft}
                  facts={application.facts}
                  hidden={beingWritten}
                  onApproved={(result) => canvas.handleToolResult(result.kind, result)}
                >
                  {writingStyle && kind === active && (
                    <WritingStyleCard style={writingStyle} onClose={canvas.clearWritingStyle} />
                  )}
                </DraftPane>
              )}
            </TabsContent>
          );
        })}
        <TabsContent value="job" className="flex min-h-0 flex-1 flex-col">
          <Suspense>
            <JobView application={application} />
          </Suspense>
        </TabsContent>
      </Tabs>
    </section>
  );
}

function NoDraft({ firstStep }: Pick<Props, "firstStep">) {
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

function StreamingDraft({ progress }: { progress: DraftProgress }) {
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
        <Spinner /> Being written by {describeWriter(progress.writer)}…
      </p>
    </>
  );
}
