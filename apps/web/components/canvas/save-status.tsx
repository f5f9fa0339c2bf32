import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { CloudOff, GitCompareArrows } from "lucide-react";
import { hasLocalCopy } from "@/lib/autosave/draft-copies";
import type { DraftSaver, SaveStatus } from "@/lib/autosave/draft-saver";
import { RequestError, SignInLink } from "../shell/request-error";

/** Not a live region: it would speak at every pause in typing. Trouble is announced by `SaveTrouble`. */
export function SaveWord({ status }: { status: SaveStatus }) {
  if (status.name === "saved") return <span>Saved</span>;
  return status.name === "saving" ? (
    <span>Saving…</span>
  ) : (
    <span className="font-semibold text-warning">Not saved</span>
  );
}

export function SaveTrouble({ status, saver }: { status: SaveStatus; saver: DraftSaver }) {
  switch (status.name) {
    case "retrying":
      return (
        <Alert variant="warning" role="alert">
          <CloudOff />
          <AlertTitle>Sincerely cannot save just now</AlertTitle>
          {status.answer && (
            <AlertDescription>
              {status.answer.message} {status.answer.status === 401 && <SignInLink />}
            </AlertDescription>
          )}
          <AlertDescription>
            {hasLocalCopy(saver)
              ? "Your edits are kept in this browser, and will be saved as soon as possible."
              : "Keep this tab open: your edits will be saved as soon as possible."}
          </AlertDescription>
        </Alert>
      );
    case "refused":
      return <RequestError error={status.error} onRetry={() => saver.flush()} />;
    case "conflict":
      return (
        <Alert variant="warning" role="alert">
          <GitCompareArrows />
          <AlertTitle>This draft was changed elsewhere</AlertTitle>
          <AlertDescription>Choose the text to go on with. The other is kept in Versions.</AlertDescription>
          <details>
            <summary className="w-fit cursor-pointer py-1 text-primary">Read the other text</summary>
            <p className="wrap-anywhere max-h-40 overflow-y-auto whitespace-pre-wrap rounded-md border bg-paper p-3 font-serif">
              {status.theirs.text}
            </p>
          </details>
          <div className="flex flex-wrap gap-2">
            <Button size="sm" onClick={() => saver.resolve("mine")}>
              Keep mine
            </Button>
            <Button size="sm" variant="outline" onClick={() => saver.resolve("theirs")}>
              Use the other
            </Button>
          </div>
        </Alert>
      );
    default:
      return null;
  }
}
