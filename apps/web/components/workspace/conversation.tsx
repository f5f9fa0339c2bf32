import { buttonVariants } from "@sincerely/ui/button";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@sincerely/ui/tabs";
import Link from "next/link";
import { lazy, type ReactNode, Suspense, use, useCallback, useEffect, useRef, useState } from "react";
import useSWR from "swr";
import { useAssistant } from "@/components/chat/use-assistant";
import { useOutbox } from "@/components/chat/use-outbox";
import { useApplication } from "@/hooks/use-application";
import { type CanvasTab, showsOnCanvas, useCanvasSync } from "@/hooks/use-canvas-sync";
import { api } from "@/lib/api-client";
import type { ProfileJson } from "@/lib/api-types";
import {
  DRAFT_REQUESTS,
  nameChoices,
  nextRequests,
  offeredReadings,
  pendingQuestion,
  withReplies,
} from "../application/suggestions";
import { describeJob } from "../application/wording";
import { EmptyCanvas } from "../canvas/empty-canvas";
import { Chat } from "../chat/chat";
import { DeadEnd } from "../shell/dead-end";
import { IsOwner } from "../shell/owner";
import { Wordmark } from "../shell/wordmark";

const Canvas = lazy(async () => ({ default: (await import("../canvas/canvas")).Canvas }));
const Detours = lazy(async () => ({ default: (await import("../chat/detours")).Detours }));

type Props = {
  applicationId: string | null;
  onMove: (applicationId: string) => void;
  menu: ReactNode;
};

/** A chat and its canvas: side by side on a wide screen, and two tabs on a narrow one. */
export function Conversation({ applicationId, onMove, menu }: Props) {
  const isOwner = use(IsOwner);
  const { data: application, error, mutate: reload } = useApplication(applicationId);
  const profile = useSWR<ProfileJson>("/api/profile", api);
  const canvas = useCanvasSync();
  const [pane, setPane] = useState("chat");
  const draftTab = useRef<HTMLButtonElement>(null);
  const draft = application?.drafts.find(({ id }) => id === canvas.activeId) ?? application?.drafts[0];

  const { showTab } = canvas;
  const showCanvas = useCallback(
    (tab?: CanvasTab) => {
      if (tab) showTab(tab);
      setPane("draft");
      // The tab can take focus only on a narrow screen, where the chat that had it is about to be hidden.
      draftTab.current?.focus();
    },
    [showTab],
  );

  const assistant = useAssistant({
    applicationId,
    draftId: draft?.id ?? null,
    onMove,
    onProgress: canvas.showProgress,
    onRevising: canvas.showRevising,
    onEnd: canvas.endProgress,
    onToolResult(toolName, result) {
      canvas.handleToolResult(toolName, result);
      if (showsOnCanvas(toolName, result)) showCanvas();
    },
  });
  const outbox = useOutbox(assistant, applicationId);
  const ask = (text: string) => {
    setPane("chat");
    void outbox.deliver({ text });
  };

  const title = application ? describeJob(application.job) : "New application";
  useEffect(() => {
    document.title = `${title} · Sincerely`;
  }, [title]);

  const suggest = (label: string) => ({ label, choose: () => ask(label) });
  const addResume = profile.data?.resumes.length === 0 && {
    label: "Add your resume",
    choose: () => outbox.setDetour({ to: "resume", text: "" }),
  };
  const question = pendingQuestion(assistant.messages);
  const readings = offeredReadings(assistant.messages);
  const suggestions = [
    ...readings.map(suggest),
    ...nameChoices(question).map(({ label, message }) => ({ label, choose: () => ask(message) })),
    ...(application && readings.length === 0 ? withReplies(question, nextRequests(application)) : []).map(suggest),
  ];

  if (error?.status === 404) {
    return (
      <DeadEnd title="This application is not here" explanation="It may have been deleted.">
        <Link href="/" className={buttonVariants()}>
          Start a new one
        </Link>
      </DeadEnd>
    );
  }
  return (
    <main id="main" tabIndex={-1} className="min-w-0 flex-1 outline-none">
      <h1 className="sr-only">{title}</h1>
      <Tabs value={pane} onValueChange={setPane} className="h-full gap-0">
        <div className="flex items-center gap-2 border-b px-2 py-1.5 xl:hidden">
          {menu}
          <Wordmark className="max-lg:hidden" />
          <TabsList aria-label="View" className="mx-auto w-60 -translate-x-5 lg:hidden">
            <TabsTrigger value="chat">
              Chat
              {question && pane !== "chat" && (
                <span className="rounded-full bg-primary px-1.5 text-primary-foreground text-xs">1 question</span>
              )}
            </TabsTrigger>
            <TabsTrigger value="draft" ref={draftTab}>
              Draft
            </TabsTrigger>
          </TabsList>
        </div>
        <div className="flex min-h-0 flex-1">
          <TabsContent
            value="chat"
            forceMount
            className="w-full shrink-0 bg-card max-lg:data-[state=inactive]:hidden lg:w-[clamp(22rem,28vw,30rem)] lg:border-r"
          >
            <Chat
              assistant={assistant}
              outbox={outbox}
              opening={!applicationId}
              writing={{ draft: canvas.writing, repair: canvas.revising }}
              suggestions={application && addResume ? [addResume] : suggestions}
              onOpen={showCanvas}
              offersReading={isOwner && draft !== undefined}
            />
          </TabsContent>
          <TabsContent value="draft" forceMount className="min-w-0 flex-1 max-lg:data-[state=inactive]:hidden">
            {application ? (
              <Suspense fallback={<EmptyCanvas loading onRetry={reload} />}>
                <Canvas
                  key={application.id}
                  application={application}
                  canvas={canvas}
                  firstStep={addResume || suggest(DRAFT_REQUESTS["cover-letter"])}
                  onAsk={assistant.sending ? undefined : ask}
                />
              </Suspense>
            ) : (
              <EmptyCanvas loading={applicationId !== null} error={error} onRetry={reload} />
            )}
          </TabsContent>
        </div>
      </Tabs>
      <Suspense>
        {outbox.detour && (
          <Detours
            outbox={outbox}
            applicationId={applicationId}
            onLetterAdded={showCanvas}
            onResumeAdded={() => {
              if (application) void reload();
              if (application?.drafts.length === 0) ask(DRAFT_REQUESTS["cover-letter"]);
            }}
          />
        )}
      </Suspense>
    </main>
  );
}
