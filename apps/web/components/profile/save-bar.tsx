import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import { Check, TriangleAlert } from "lucide-react";
import { RequestError } from "@/components/shell/request-error";
import type { ResumeFormState } from "./use-resume-form";

/** Stays in view while the resume is, to say whether the corrections are safe. */
export function SaveBar({ editor: { state, badDate, undo, flush } }: { editor: ResumeFormState }) {
  return (
    <div
      data-save-bar
      className="pointer-events-none sticky bottom-3 flex flex-wrap justify-end gap-2 text-sm *:pointer-events-auto *:shadow-md"
    >
      <div role="status" className="flex min-w-0 items-center gap-1 rounded-full border bg-card pl-4 empty:hidden">
        {undo && (
          <>
            <span className="max-w-64 truncate">Removed “{undo.removed}”</span>
            <Button variant="link" className="rounded-full" onClick={undo.restore}>
              Undo
            </Button>
          </>
        )}
      </div>
      {state.name === "failed" ? (
        <div className="w-full rounded-lg bg-card">
          <RequestError title="Your corrections are not saved" error={state.error} onRetry={flush} />
        </div>
      ) : (
        <p className="flex min-h-9 items-center gap-1.5 rounded-full border bg-card px-4 text-muted-foreground">
          <Progress saving={state.name === "saving"} badDate={badDate} />
        </p>
      )}
    </div>
  );
}

function Progress({ saving, badDate }: { saving: boolean; badDate: boolean }) {
  if (saving) {
    return (
      <>
        <Spinner /> Saving…
      </>
    );
  }
  return badDate ? (
    <>
      <TriangleAlert className="size-4 text-warning" /> Saved, except a date that cannot be read
    </>
  ) : (
    <>
      <Check className="size-4 text-success" /> Saved
    </>
  );
}
