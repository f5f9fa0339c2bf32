import { Alert, AlertDescription } from "@sincerely/ui/alert";
import Link from "next/link";
import { useSyncExternalStore } from "react";
import { findUnsavedApplication, watchDrafts } from "@/lib/autosave/open-drafts";

/** The open application tells of its own trouble. This leads to any other that has some. */
export function UnsavedNotice({ openId, onLeave }: { openId: string | null; onLeave?: () => void }) {
  const id = useSyncExternalStore(
    watchDrafts,
    () => findUnsavedApplication(openId),
    () => null,
  );
  if (!id) return null;
  return (
    <div className="p-3">
      <Alert variant="warning" role="alert">
        <AlertDescription>
          A draft has edits that are not saved.{" "}
          <Link href={`/applications/${id}`} onClick={onLeave} className="font-medium underline underline-offset-4">
            Open that draft
          </Link>
        </AlertDescription>
      </Alert>
    </div>
  );
}
