import { Button } from "@sincerely/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@sincerely/ui/dialog";
import { Field } from "@sincerely/ui/field";
import { Spinner } from "@sincerely/ui/spinner";
import type { FormEvent } from "react";
import { RequestError } from "@/components/shell/request-error";
import { useRequest } from "@/components/shell/use-request";
import { api } from "@/lib/api-client";
import { discardUnsaved } from "@/lib/autosave/open-drafts";

export function DeleteAccountDialog({ ownsInstall, onClose }: { ownsInstall: boolean; onClose: () => void }) {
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
    <Dialog open onOpenChange={onClose}>
      <DialogContent role="alertdialog" className="max-w-md">
        <DialogHeader>
          <DialogTitle>Delete your account?</DialogTitle>
          <DialogDescription>
            Your resumes, applications, drafts, chats and style are deleted for good. To keep a copy, download your data
            first.
          </DialogDescription>
        </DialogHeader>
        {ownsInstall && (
          <p className="text-sm">
            You are the owner. The model saved in Settings and its key are deleted too. The oldest remaining account
            becomes the owner; if there is none, the next to sign up does.
          </p>
        )}
        <form method="post" onSubmit={submit} className="grid gap-4">
          <Field label="Your password" name="password" type="password" autoComplete="current-password" required />
          <RequestError error={error} />
          <DialogFooter>
            <Button type="button" variant="outline" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" variant="destructive" aria-disabled={pending}>
              {pending && <Spinner />} Delete for good
            </Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}
