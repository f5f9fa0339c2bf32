import { Button } from "@sincerely/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@sincerely/ui/dialog";
import type { ComponentProps, ReactNode } from "react";
import { RequestError } from "./request-error";

type ModalProps = ComponentProps<"dialog"> & { title: string; description: ReactNode; onClose: () => void };

/** A dialog under a title and a description. It is open while it is rendered. */
export function Modal({ title, description, onClose, children, ...props }: ModalProps) {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent {...props}>
        <DialogHeader>
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription>{description}</DialogDescription>
        </DialogHeader>
        {children}
      </DialogContent>
    </Dialog>
  );
}

type ModalActionsProps = { error: unknown; onCancel?: () => void; children: ReactNode };

/** The buttons that end a dialog, under the reason why the last one failed. */
export function ModalActions({ error, onCancel, children }: ModalActionsProps) {
  return (
    <>
      <RequestError error={error} />
      <DialogFooter>
        {onCancel && (
          <Button variant="outline" onClick={onCancel}>
            Cancel
          </Button>
        )}
        {children}
      </DialogFooter>
    </>
  );
}
