import { Button } from "@sincerely/ui/button";
import { Textarea } from "@sincerely/ui/textarea";
import { useState } from "react";
import { startDraftFrom } from "@/hooks/use-application";
import { Modal, ModalActions } from "../shell/modal";
import { useRequest } from "../shell/use-request";

type Props = { applicationId: string; onPasted: (draftId: string) => void; onClose: () => void };

/** Makes a letter that was written elsewhere this application's cover letter. */
export function PasteLetterDialog({ applicationId, onPasted, onClose }: Props) {
  const [text, setText] = useState("");
  const { run, pending, error } = useRequest();
  const possible = text.trim() !== "" && !pending;

  async function save() {
    onPasted(await startDraftFrom(applicationId, { text }));
    onClose();
  }

  return (
    <Modal
      title="Paste a letter"
      description="It is saved as your cover letter and checked against your resume and the post. Any letter you have here stays under Versions."
      className="max-w-2xl"
      onClose={onClose}
    >
      <Textarea
        aria-label="Your letter"
        className="h-80 font-serif text-base"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <ModalActions error={error} onCancel={onClose}>
        <Button aria-disabled={!possible} onClick={() => possible && run(save)}>
          Check this letter
        </Button>
      </ModalActions>
    </Modal>
  );
}
