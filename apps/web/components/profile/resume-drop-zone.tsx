"use client";

import { cn } from "@sincerely/ui/lib/utils";
import { Spinner } from "@sincerely/ui/spinner";
import { FileUp } from "lucide-react";
import { type ChangeEvent, type DragEvent, useState } from "react";

// An old .doc can be chosen too, so that its owner is told how to convert it.
const FILE_TYPES = ".pdf,.docx,.doc,.odt,.rtf,.html,.htm,.txt,.md,.json";

export function ResumeDropZone({ busy, onFile }: { busy: boolean; onFile: (file: File) => void }) {
  const [dragging, setDragging] = useState(false);

  function take(files: FileList | null) {
    const file = files?.[0];
    if (file && !busy) onFile(file);
  }

  function choose(event: ChangeEvent<HTMLInputElement>) {
    take(event.target.files);
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    event.target.value = "";
  }

  function hover(event: DragEvent) {
    event.preventDefault();
    setDragging(true);
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    setDragging(false);
    take(event.dataTransfer.files);
  }

  return (
    <label
      onDragOver={hover}
      onDragLeave={() => setDragging(false)}
      onDrop={drop}
      className={cn(
        "relative flex cursor-pointer flex-col items-center gap-1 rounded-lg border border-input border-dashed bg-paper px-4 py-6 text-center text-sm outline-offset-2 transition-colors hover:bg-muted has-focus-visible:outline-2",
        dragging && "border-primary bg-primary/10",
      )}
    >
      <input type="file" aria-label="Choose a resume file" accept={FILE_TYPES} className="sr-only" onChange={choose} />
      {busy ? <Spinner className="mb-1 size-6 text-primary" /> : <FileUp className="mb-1 size-6 text-primary" />}
      <span aria-live="polite" className="font-medium">
        {busy ? "Reading your resume…" : "Choose a resume file, or drop it here"}
      </span>
      <span className="text-muted-foreground text-xs">
        PDF, Word (.docx), ODT, RTF, HTML, text, Markdown or JSON Resume, up to 10 MB
      </span>
    </label>
  );
}
