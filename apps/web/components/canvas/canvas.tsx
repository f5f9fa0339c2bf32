import type { DraftProgress } from "@sincerely/ai";
import type { DraftKind } from "@sincerely/documents";
import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@sincerely/ui/tabs";
import type { CanvasSync } from "@/hooks/use-canvas-sync";
import type { ApplicationJson } from "@/lib/api-types";
import { flushDrafts } from "@/lib/autosave/open-drafts";
import type { Suggestion } from "../chat/suggestions";
import { describeWriter, KIND_LABELS } from "../workspace/wording";
import { DraftPane } from "./draft-pane";
import { JobHeader } from "./job-header";
import { Desk, Sheet } from "./sheet";
import { WritingStyleCard } from "./writing-style-card";

type Props = { application: ApplicationJson; canvas: CanvasSync; firstStep: Suggestion | undefined };

export function Canvas({ application, canvas, firstStep }: Props) {
  const { writing, writingStyle } = canvas;
  const kinds = [...new Set([...application.drafts, ...(writing ? [writing] : [])].map(({ kind }) => kind))];
  const active = kinds.find((kind) => kind === canvas.activeKind) ?? kinds[0];

  function switchTo(kind: string) {
    void flushDrafts(application.id);
    canvas.showKind(kind as DraftKind);
  }

  return (
    <section aria-label="Canvas" className="@container flex h-full flex-col">
      <JobHeader application={application} />
      {active ? (
        <Tabs value={active} onValueChange={switchTo} className="min-h-0 flex-1 gap-0">
          <div className="border-b">
            <TabsList
              aria-label="Drafts"
              className="mx-auto flex w-full max-w-[47rem] gap-5 rounded-none bg-transparent @xl:px-8 px-3 py-0"
            >
              {kinds.map((kind) => (
                <TabsTrigger
                  key={kind}
                  value={kind}
                  className="h-9 flex-none rounded-none border-0 border-b-2 px-0.5 focus-visible:-outline-offset-2 aria-selected:border-primary aria-selected:bg-transparent"
                >
                  {KIND_LABELS[kind]}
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
                {draft && (
                  <DraftPane
                    key={draft.id}
                    draft={draft}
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
        </Tabs>
      ) : (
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
      )}
    </section>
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
