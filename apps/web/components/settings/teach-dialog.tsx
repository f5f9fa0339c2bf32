import { MAX_PASTE_CHARACTERS, type StyleMeasurement, type WritingStyleView } from "@sincerely/core";
import { countWords, findSampleFault, MIN_SAMPLE_WORDS, measureStyle } from "@sincerely/prose";
import { Alert, AlertDescription } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { Label } from "@sincerely/ui/label";
import { Spinner } from "@sincerely/ui/spinner";
import { Textarea } from "@sincerely/ui/textarea";
import { ShieldCheck } from "lucide-react";
import { useDeferredValue, useId, useMemo, useRef, useState } from "react";
import { Modal, ModalActions } from "@/components/shell/modal";
import { useRequest } from "@/components/shell/use-request";
import { api } from "@/lib/api-client";

// Spelling, prediction, translation and grammar extensions may all send a field's text to a service.
const NO_TEXT_SERVICES = {
  spellCheck: false,
  autoComplete: "off",
  autoCorrect: "off",
  autoCapitalize: "off",
  translate: "no",
  writingsuggestions: "false",
  "data-gramm": "false",
} as const;

const REPEATED =
  "You have taught it this one already, so nothing has changed. Something else you wrote would teach more.";

type TeachDialogProps = {
  initialText?: string;
  onLearned: (view: WritingStyleView) => void;
  /** Escape and the corner button hand back what was `unfinished`. Cancel and learning do not. */
  onClose: (unfinished?: string) => void;
};

/** The sample lives only in the page's memory. */
export function TeachDialog({ initialText = "", onLearned, onClose }: TeachDialogProps) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [sample, setSample] = useState(initialText);
  const [repeated, setRepeated] = useState<string | null>(null);
  const { run, pending, error } = useRequest();
  const settled = useDeferredValue(sample);
  const { measurement, note } = useMemo(
    () => (settled === repeated ? { measurement: null, note: REPEATED } : judge(settled)),
    [settled, repeated],
  );
  const isRefused = !measurement && countWords(settled) >= MIN_SAMPLE_WORDS;

  async function learn() {
    const { counted, ...view } = await api<WritingStyleView & { counted: boolean }>("/api/user/writing-style/samples", {
      method: "POST",
      json: measurement,
    });
    if (!counted) {
      // The button that was pressed is about to be disabled.
      field.current?.focus();
      return setRepeated(settled);
    }
    onLearned(view);
    onClose();
  }

  return (
    <Modal
      title="Teach it how you write"
      description="Paste something that you wrote yourself and would like to sound like: a work email, an old cover letter, a post. A few paragraphs teach the most."
      className="max-w-xl"
      onClose={() => onClose(sample)}
    >
      <div className="grid gap-1.5">
        <Label htmlFor={id}>Your writing</Label>
        <Textarea
          {...NO_TEXT_SERVICES}
          ref={field}
          id={id}
          aria-describedby={`${id}-length`}
          className="max-h-[40dvh] min-h-44 font-serif md:text-base"
          value={sample}
          onChange={(event) => setSample(event.target.value)}
        />
        <p
          id={`${id}-length`}
          aria-live={isRefused ? "polite" : "off"}
          className={isRefused ? "text-sm text-warning" : "text-muted-foreground text-xs tabular-nums"}
        >
          {note}
        </p>
      </div>
      <Alert role="note">
        <ShieldCheck />
        <AlertDescription>
          Your text never leaves this page. Your browser measures it and sends only the measurements, such as how long
          your sentences are. The text is never saved.
        </AlertDescription>
      </Alert>
      <ModalActions error={error} onCancel={() => onClose()}>
        <Button disabled={!measurement || pending} onClick={() => run(learn)}>
          {pending && <Spinner />}
          Learn my style
        </Button>
      </ModalActions>
    </Modal>
  );
}

/** `measurement` is null for a sample that cannot be learned from, and `note` says why. */
function judge(sample: string): { measurement: StyleMeasurement | null; note: string } {
  if (sample.length > MAX_PASTE_CHARACTERS) {
    const limit = MAX_PASTE_CHARACTERS.toLocaleString("en");
    return { measurement: null, note: `That is over the limit of ${limit} characters. A page or two of it is plenty.` };
  }
  const typed = countWords(sample);
  // A few words are too few to tell a language by, and no reason for a complaint yet.
  if (typed < MIN_SAMPLE_WORDS) {
    const count = `${typed} of at least ${MIN_SAMPLE_WORDS} words`;
    return { measurement: null, note: typed > 0 ? `Too short to learn from so far: ${count}` : count };
  }
  const measurement = measureStyle(sample);
  const fault = findSampleFault(measurement);
  return fault
    ? { measurement: null, note: fault.message }
    : { measurement, note: `${measurement.words.toLocaleString("en")} words of your own, enough to measure` };
}
