import { Button } from "@sincerely/ui/button";
import type { UpdateWritingStyleResult } from "@sincerely/workspace";
import { Check, Copy, Download } from "lucide-react";
import { useState } from "react";
import { refreshApplication } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import { finishDictating } from "@/lib/dictation/dictation";
import { useRequest } from "../shell/use-request";
import { CopyQuestion, doubtAbout } from "./copy-question";
import { DownloadDialog } from "./download-dialog";
import { useClipboard } from "./use-clipboard";

const NOT_SAVED = "The draft is not approved yet, because your latest edits could not be saved.";

/** Copying or downloading a draft approves it too: it is about to be used. */
export function useApproval(saver: DraftSaver, onApproved: (result: UpdateWritingStyleResult) => void) {
  const { run, pending, error } = useRequest();
  const { copied, copyText } = useClipboard();
  const [doubt, setDoubt] = useState<string | null>(null);

  async function approve(by: "button" | "copy" | "download") {
    await finishDictating("draft");
    const { content, stored } = saver.getState();
    if (by === "copy") await copyText(content.text);
    if (!(await saver.flush())) throw new Error(NOT_SAVED);
    // A second approval has nothing to teach, and saying so would replace what the first one taught.
    const isAgain = saver.getState().stored.approvedAt !== null;
    if (by !== "button" && isAgain) return;
    // To look at the list again must not keep what the user has unticked in it.
    const json = isAgain ? { keepWording: false } : {};
    const result = await api<UpdateWritingStyleResult>(`/api/drafts/${stored.id}/approve`, { method: "POST", json });
    if (!result.ok) throw new Error(result.error);
    await refreshApplication(stored.applicationId);
    onApproved(result);
  }

  async function copyIfSound() {
    await finishDictating("draft");
    // Some browsers allow copying only straight after a click, so saved text does not wait.
    if (saver.getState().status.name !== "saved") await saver.flush();
    const found = doubtAbout(saver.getState());
    if (found) setDoubt(found);
    else await approve("copy");
  }

  return {
    saver,
    copied,
    pending,
    error,
    doubt,
    dismissDoubt: () => setDoubt(null),
    approve: () => !pending && run(() => approve("button")),
    downloaded: () => !pending && run(() => approve("download")),
    copy: () => !pending && run(copyIfSound),
    copyAnyway: () => run(() => approve("copy")),
  };
}

export function ApproveButtons({
  approval,
  approved,
}: {
  approval: ReturnType<typeof useApproval>;
  approved: boolean;
}) {
  const { saver, copied, pending, doubt } = approval;
  const [downloading, setDownloading] = useState(false);
  return (
    <div className="ml-auto flex gap-1.5" aria-live="polite">
      <Button
        variant="outline"
        size="sm"
        className="@max-md:px-2"
        title="Download as PDF or DOCX"
        aria-haspopup="dialog"
        onClick={() => finishDictating("draft").then(() => setDownloading(true))}
      >
        <Download />
        <span className="@max-2xl:sr-only">Download</span>
      </Button>
      <Button
        variant="outline"
        size="sm"
        className="@max-md:px-2"
        title="Copy and approve"
        aria-disabled={pending}
        onClick={approval.copy}
      >
        {copied ? <Check /> : <Copy />}
        <span className="@max-md:sr-only">{copied ? "Copied" : "Copy"}</span>
      </Button>
      <Button size="sm" variant={approved ? "secondary" : "default"} aria-disabled={pending} onClick={approval.approve}>
        {approved && <Check className="@max-md:hidden text-success" />}
        {approved ? "Approved" : "Approve"}
      </Button>
      {downloading && (
        <DownloadDialog saver={saver} onDownloaded={approval.downloaded} onClose={() => setDownloading(false)} />
      )}
      {doubt && <CopyQuestion doubt={doubt} onCopy={approval.copyAnyway} onClose={approval.dismissDoubt} />}
    </div>
  );
}
