"use client";

import { Button } from "@sincerely/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@sincerely/ui/dialog";
import { Spinner } from "@sincerely/ui/spinner";
import type { ReactNode } from "react";
import { RequestError } from "./request-error";
import { useRequest } from "./use-request";

type ConfirmDialogProps = {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
};

/** Asks before something that cannot be undone. It is open while it is rendered, and stays open if that thing fails. */
export function ConfirmDialog({ title, action, onConfirm, onClose, children }: ConfirmDialogProps) {
  const { run, pending, error } = useRequest();

  async function confirm() {
    if (await run(onConfirm)) onClose();
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent role="alertdialog" className="max-w-md">
        <DialogHeader>
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription>{children}</DialogDescription>
        </DialogHeader>
        <RequestError error={error} />
        <DialogFooter>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button variant="destructive" disabled={pending} onClick={confirm}>
            {pending && <Spinner />}
            {action}
          </Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
