import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import type { ReactNode } from "react";
import { Modal, ModalActions } from "./modal";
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
    <Modal title={title} description={children} role="alertdialog" className="max-w-md" onClose={onClose}>
      <ModalActions error={error} onCancel={onClose}>
        <Button variant="destructive" disabled={pending} onClick={confirm}>
          {pending && <Spinner />}
          {action}
        </Button>
      </ModalActions>
    </Modal>
  );
}
