import { Button } from "@sincerely/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@sincerely/ui/dialog";
import { Skeleton } from "@sincerely/ui/skeleton";
import { useState } from "react";
import { startDraftFrom, useApplication } from "@/hooks/use-application";
import { refreshApplicationList, useApplicationList } from "@/hooks/use-application-list";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

type Props = { applicationId: string; onReused: (draftId: string) => void; onClose: () => void };

/** Picks another application's cover letter as the starting point for this one. */
export function ReuseDialog({ applicationId, onReused, onClose }: Props) {
  const list = useApplicationList({ search: "", status: "" });
  const others = list.applications?.filter(({ id }) => id !== applicationId);
  const [chosenId, setChosenId] = useState<string | null>(null);
  const shownId = chosenId ?? others?.[0]?.id ?? null;
  const shown = useApplication(shownId);
  const letter = shown.data?.drafts.find(({ kind }) => kind === "cover-letter");
  const { run, pending, error } = useRequest();

  async function reuse(fromDraftId: string) {
    onReused(await startDraftFrom(applicationId, { fromDraftId }));
    onClose();
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className={others?.length === 0 ? "max-w-md" : "h-[44rem] max-w-4xl"}>
        <DialogHeader>
          <DialogTitle>Start from an earlier letter</DialogTitle>
          <DialogDescription>
            {others?.length === 0
              ? "You have no other application yet. Once you do, its letter can be the start of the next."
              : "Whatever belonged to the old job is marked for you to change. Any letter you have here stays under Versions."}
          </DialogDescription>
        </DialogHeader>
        <RequestError error={list.error} onRetry={refreshApplicationList} />
        <RequestError error={shown.error} onRetry={shown.mutate} />
        {others?.length !== 0 && (
          <div className="flex min-h-0 flex-1 gap-4 max-sm:flex-col">
            <ul className="flex shrink-0 gap-1 overflow-auto p-1 text-sm sm:w-64 sm:flex-col">
              {others?.map(({ id, company, role }) => (
                <li key={id} className="max-w-64 shrink-0">
                  <button
                    type="button"
                    aria-pressed={id === shownId}
                    onClick={() => setChosenId(id)}
                    className="grid w-full cursor-pointer gap-0.5 rounded-lg border border-transparent px-3 py-2 text-left outline-offset-0 hover:bg-muted aria-pressed:border-input aria-pressed:bg-muted"
                  >
                    <span className="truncate font-medium">{company ?? "Company not named"}</span>
                    <span className="truncate text-muted-foreground text-xs">{role ?? "Role not named"}</span>
                  </button>
                </li>
              ))}
              {list.hasMore && (
                <li>
                  <Button variant="ghost" size="sm" className="w-full" onClick={list.loadMore}>
                    Show older
                  </Button>
                </li>
              )}
            </ul>
            {shown.data ? <Preview text={letter?.text} /> : <Skeleton className="flex-1" />}
          </div>
        )}
        <RequestError error={error} />
        <DialogFooter>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button aria-disabled={!letter || pending} onClick={() => letter && !pending && run(() => reuse(letter.id))}>
            Start from this letter
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}

function Preview({ text }: { text: string | undefined }) {
  return (
    <article
      aria-label="Earlier letter"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      className="wrap-anywhere min-h-0 flex-1 overflow-y-auto whitespace-pre-wrap rounded-sm border bg-paper p-5 font-serif leading-relaxed sm:p-8"
    >
      {text ?? <span className="text-muted-foreground">This application has no cover letter.</span>}
    </article>
  );
}
