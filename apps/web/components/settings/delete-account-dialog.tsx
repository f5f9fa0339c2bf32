import { Button } from "@sincerely/ui/button";
import { Field } from "@sincerely/ui/field";
import { Spinner } from "@sincerely/ui/spinner";
import type { FormEvent } from "react";
import { Modal, ModalActions } from "@/components/shell/modal";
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
