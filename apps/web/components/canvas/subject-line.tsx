import { SUBJECT_LIMIT } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { Check, Copy } from "lucide-react";
import { type Ref, useId } from "react";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { DraftLength } from "./draft-length";
import { useClipboard } from "./use-clipboard";

type Props = { ref: Ref<HTMLTextAreaElement>; subject: string | null; onChange: (subject: string) => void };

/** Only for a draft that has a subject. It wraps on a narrow sheet, but stays one line of text. */
export function SubjectLine({ ref, subject, onChange }: Props) {
  const id = useId();
  const { copied, copyText } = useClipboard();
  const { run, error } = useRequest();
  if (subject === null) return null;
  return (
    <div className="mb-6 grid border-b pb-3 font-sans">
      <div className="-mt-2 flex items-center gap-1 text-muted-foreground text-xs">
        <label htmlFor={id} className="mr-auto">
          Subject
        </label>
        <span id={`${id}-length`}>
          <DraftLength text={subject} limit={SUBJECT_LIMIT} />
        </span>
        <Button
          variant="ghost"
          size="icon-sm"
          className="-mr-2"
          title="Copy the subject"
          aria-live="polite"
          onClick={() => run(() => copyText(subject))}
        >
          {copied ? <Check /> : <Copy />}
          <span className="sr-only">{copied ? "Subject copied" : "Copy the subject"}</span>
        </Button>
      </div>
      <textarea
        ref={ref}
        id={id}
        rows={1}
        value={subject}
        aria-describedby={`${id}-length`}
        onChange={(event) => onChange(event.target.value.replaceAll("\n", " "))}
        className="field-sizing-content w-full min-w-0 resize-none rounded-xs font-semibold font-serif"
      />
      <RequestError error={error} />
    </div>
  );
}
