"use client";

import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { Field } from "@sincerely/ui/field";
import { Spinner } from "@sincerely/ui/spinner";
import type { ImportReport } from "@sincerely/workspace";
import { Check, Download, Trash2, Upload } from "lucide-react";
import { type ChangeEvent, type FormEvent, type ReactNode, useRef, useState } from "react";
import { mutate } from "swr";
import { Modal, ModalActions } from "@/components/shell/modal";
import { RequestError } from "@/components/shell/request-error";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { api, fetchOk } from "@/lib/api-client";
import { discardUnsaved } from "@/lib/autosave/open-drafts";
import { saveAttachment } from "@/lib/download-file";

const NOUNS = [
  ["applications", "application"],
  ["resumes", "resume"],
  ["notes", "fact"],
  ["wordings", "wording"],
  ["savedAnswers", "saved answer"],
  ["cuts", "cut"],
] as const;

const list = new Intl.ListFormat("en-GB");

/** What an import added, and what in the file it passed over. */
function describeImport(report: ImportReport): { title: string; lines: string[] } {
  const counts = (outcome: "added" | "kept") =>
    NOUNS.flatMap(([table, noun]) => {
      const count = report[table][outcome];
      return count === 0 ? [] : `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
    });
  const added = counts("added");
  if (report.preferences === "added") added.push("your preferences");
  if (report.style === "added") added.push("your writing style");
  const kept = counts("kept");

  const lines = [
    kept.length > 0 &&
      `Already here, and left as they are here: ${list.format(kept)}. To have the file's copy of one, delete it here and import again.`,
    report.preferences === "kept" && "Your letter length and spelling stay as you set them here.",
    report.style === "kept" && "Your writing style here stays. To have the file's, reset it above and import again.",
  ];
  return {
    title: added.length > 0 ? `Imported ${list.format(added)}` : "Nothing new to import",
    lines: lines.filter((line) => line !== false),
  };
}

const download = async () => saveAttachment(await fetchOk("/api/user/data", { method: "GET" }));

export function YourDataCard({ ownsInstall }: { ownsInstall: boolean }) {
  const downloading = useRequest();
  const [deleting, setDeleting] = useState(false);
  return (
    <TitledCard title="Your data" description="Take it with you, bring it here, or remove it.">
      <Row about="One JSON file with your resumes, facts, wordings, applications, drafts, chats, preferences and style. It holds no password or key.">
        <Button
          variant="outline"
          aria-disabled={downloading.pending}
          onClick={() => downloading.pending || downloading.run(download)}
        >
          {downloading.pending ? <Spinner /> : <Download />} Download my data
        </Button>
      </Row>
      <RequestError error={downloading.error} />
      <ImportData />
      <Row about="Removes your account and everything in it, for good.">
        <Button variant="outline" className="text-destructive" onClick={() => setDeleting(true)}>
          <Trash2 /> Delete my account
        </Button>
      </Row>
      {deleting && <DeleteAccountDialog ownsInstall={ownsInstall} onClose={() => setDeleting(false)} />}
    </TitledCard>
  );
}

function Row({ about, children }: { about: string; children: ReactNode }) {
  return (
    <div className="grid items-center gap-x-4 gap-y-2 sm:grid-cols-[1fr_12rem]">
      <p className="text-muted-foreground text-sm">{about}</p>
      {children}
    </div>
  );
}

function ImportData() {
  const input = useRef<HTMLInputElement>(null);
  const { run, pending, error } = useRequest();
  const [report, setReport] = useState<ImportReport | null>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
    if (!file) return;
    setReport(null);
    void run(async () => {
      setReport(await api<ImportReport>("/api/user/data", { method: "POST", body: file }));
      // The other cards show the style and the preferences.
      void mutate(() => true);
    });
  }

  const { title, lines } = report ? describeImport(report) : { title: null, lines: [] };
  return (
    <>
      <Row about="Adds such a file, up to 100 MB, to this account. Nothing here is replaced.">
        <Button variant="outline" aria-disabled={pending} onClick={() => pending || input.current?.click()}>
          {pending ? <Spinner /> : <Upload />} {pending ? "Importing…" : "Import a data file"}
        </Button>
      </Row>
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={choose} />
      <RequestError error={error} />
      {title && (
        <Alert variant="success" role="status">
          <Check />
          <AlertTitle>{title}</AlertTitle>
          {lines.map((line) => (
            <AlertDescription key={line}>{line}</AlertDescription>
          ))}
        </Alert>
      )}
    </>
  );
}

function DeleteAccountDialog({ ownsInstall, onClose }: { ownsInstall: boolean; onClose: () => void }) {
  const { run, pending, error } = useRequest();

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const json = { password: new FormData(event.currentTarget).get("password") };
    if (pending) return;
    void run(async () => {
      await api("/api/user/account", { method: "DELETE", json });
      discardUnsaved();
      // A full load, so that nothing of this account stays in the page's caches.
      window.location.assign("/sign-in");
    });
  }

  return (
    <Modal
      title="Delete your account?"
      description="Your resumes, applications, drafts, chats and style are deleted for good. To keep a copy, download your data first."
      role="alertdialog"
      className="max-w-md"
      onClose={onClose}
    >
      {ownsInstall && (
        <p className="text-sm">
          You are the owner. The model saved in Settings and its key are deleted too. The oldest remaining account
          becomes the owner; if there is none, the next to sign up does.
        </p>
      )}
      <form method="post" onSubmit={submit} className="grid gap-4">
        <Field label="Your password" name="password" type="password" autoComplete="current-password" required />
        <ModalActions error={error} onCancel={onClose}>
          <Button type="submit" variant="destructive" aria-disabled={pending}>
            {pending && <Spinner />} Delete for good
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}
