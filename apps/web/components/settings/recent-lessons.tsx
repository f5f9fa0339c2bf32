import { KIND_TRAITS, MAX_RECENT_LESSONS, type RecentLesson, type WritingStyleView } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { Undo2 } from "lucide-react";
import { useRef, useState } from "react";
import useSWR from "swr";
import { Loading } from "@/components/shell/loading";
import { RequestError } from "@/components/shell/request-error";
import { useRequest } from "@/components/shell/use-request";
import { describeMoves } from "@/components/style/wording";
import { api } from "@/lib/api-client";

export const LESSONS_PATH = "/api/user/writing-style/lessons";

const SHOWN_AT_FIRST = 5;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function nameOf({ source, kind }: RecentLesson): string {
  const draft = kind ? KIND_TRAITS[kind].name : "draft";
  if (source === "approval") return `Approved ${draft}`;
  if (source === "pasted") return `Text pasted into your ${draft}`;
  return source === "sample" ? "Writing sample" : "Earlier sample or approval";
}

/** The samples and approvals that the style was last learned from, each of which can be taken back alone. */
export function RecentLessons({ onUndone }: { onUndone: (view: WritingStyleView) => void }) {
  const { data, error, mutate } = useSWR(LESSONS_PATH, api<{ lessons: RecentLesson[] }>);
  const [showsAll, setShowsAll] = useState(false);
  const [outcome, setOutcome] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);
  const undoing = useRequest();
  const lessons = data?.lessons ?? [];

  async function undo({ id, source }: RecentLesson) {
    // The button is about to go, and the keyboard's place should not go with it.
    heading.current?.focus();
    setOutcome("");
    try {
      onUndone(await api("/api/user/writing-style/undo", { method: "POST", json: { lessonId: id } }));
      const kept = source === "approval" || source === "pasted" ? " The draft itself has not changed." : "";
      setOutcome(`Undone. Your style is as it would be without it.${kept}`);
    } finally {
      await mutate();
    }
  }

  return (
    <section aria-label="Recent lessons" className="grid gap-2 text-sm">
      <h3 ref={heading} tabIndex={-1} className="font-medium outline-none">
        Recent lessons
      </h3>
      {!data && <Loading what="your recent lessons" error={error} onRetry={mutate} />}
      {data && lessons.length === 0 && (
        <p className="text-muted-foreground">Each new sample and approval shows here, and can be undone.</p>
      )}
      <ul className="divide-y empty:hidden">
        {lessons.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((lesson) => {
          const when = WHEN.format(new Date(lesson.learnedAt));
          return (
            <li key={lesson.id} className="flex items-center justify-between gap-4 py-2.5">
              <div className="grid gap-0.5">
                <p className="flex flex-wrap items-baseline gap-x-2">
                  {nameOf(lesson)}
                  <time dateTime={lesson.learnedAt} className="text-muted-foreground text-xs">
                    {when}
                  </time>
                </p>
                <p className="text-muted-foreground">{describeMoves(lesson.moved) || "No noticeable change"}</p>
              </div>
              <Button
                variant="outline"
                size="sm"
                aria-label={`Undo: ${nameOf(lesson)}, ${when}`}
                aria-disabled={undoing.pending}
                onClick={() => undoing.pending || undoing.run(() => undo(lesson))}
              >
                <Undo2 /> Undo
              </Button>
            </li>
          );
        })}
      </ul>
      {lessons.length > SHOWN_AT_FIRST && (
        <Button variant="ghost" size="sm" className="-ml-3 w-fit" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${lessons.length}`}
        </Button>
      )}
      {showsAll && lessons.length === MAX_RECENT_LESSONS && (
        <p className="text-muted-foreground">Older lessons stay learned. Only a reset takes them back.</p>
      )}
      <p aria-live="polite" className={outcome ? undefined : "sr-only"}>
        {outcome}
      </p>
      <RequestError title="That was not undone" error={undoing.error} />
    </section>
  );
}
