import { EXPORT_FORMATS, type ExportFormat } from "@sincerely/documents";
import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { SelectField } from "@sincerely/ui/field";
import { Spinner } from "@sincerely/ui/spinner";
import { TriangleAlert } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import { downloadFile, paperFor } from "@/lib/download-file";
import { Modal, ModalActions } from "../shell/modal";
import { useRequest } from "../shell/use-request";
import { doubtAbout } from "./copy-question";

const NOT_SAVED =
  "Your latest edits could not be saved, so the file would not match the screen. Close this to see why.";

type Props = { saver: DraftSaver; onDownloaded: () => void; onClose: () => void };

export function DownloadDialog({ saver, onDownloaded, onClose }: Props) {
  const [paper, setPaper] = useState(() => paperFor(navigator.language));
  const state = useSyncExternalStore(saver.subscribe, saver.getState);
  const doubt = state.status.name === "saved" ? doubtAbout(state) : null;
  const { run, pending, error } = useRequest();

  async function download(format: ExportFormat) {
    if (!(await saver.flush())) throw new Error(NOT_SAVED);
    // The save may have turned up an error that the user has not been shown yet.
    if (doubtAbout(saver.getState()) && !doubt) return;
    await downloadFile(state.stored.id, format, paper);
    onClose();
    onDownloaded();
  }

  return (
    <Modal
      title="Download"
      description="The text on screen, set as a letter. Downloading approves the draft."
      className="max-w-md"
      aria-live="off"
      onClose={onClose}
    >
      <SelectField
        label="Paper"
        value={paper}
        onChange={({ target }) => setPaper(target.value === "letter" ? "letter" : "a4")}
      >
        <option value="a4">A4</option>
        <option value="letter">US Letter</option>
      </SelectField>
      {doubt && (
        <Alert variant="warning" role="alert">
          <TriangleAlert />
          <AlertTitle>Download this draft as it is?</AlertTitle>
          <AlertDescription>{doubt}</AlertDescription>
        </Alert>
      )}
      <ModalActions error={error}>
        {pending && <Spinner className="self-center" />}
        {EXPORT_FORMATS.toReversed().map((format) => (
          <Button
            key={format}
            variant={format === "pdf" && !doubt ? "default" : "outline"}
            aria-disabled={pending}
            onClick={() => !pending && run(() => download(format))}
          >
            Download {format.toUpperCase()}
            {doubt && " anyway"}
          </Button>
        ))}
      </ModalActions>
    </Modal>
  );
}
