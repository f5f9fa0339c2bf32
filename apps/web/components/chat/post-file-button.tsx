import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import { Paperclip } from "lucide-react";
import { type ChangeEvent, useRef, useState } from "react";

const FILE_TYPES = ".html,.htm,.pdf,.docx,.odt,.rtf,.txt,.md";
const LABEL = "Add a job post from a file";

export function PostFileButton({ busy, onFile }: { busy: boolean; onFile: (file: File) => Promise<void> }) {
  const input = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState(false);

  async function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
    if (!file) return;
    setReading(true);
    await onFile(file);
    setReading(false);
  }

  return (
    <>
      <input ref={input} type="file" hidden accept={FILE_TYPES} onChange={choose} />
      <Button
        variant="ghost"
        size="icon"
        className="rounded-full"
        aria-label={LABEL}
        title={LABEL}
        aria-disabled={busy || reading}
        onClick={() => !busy && !reading && input.current?.click()}
      >
        {reading && !busy ? <Spinner /> : <Paperclip />}
      </Button>
    </>
  );
}
