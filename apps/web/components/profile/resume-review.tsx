import { Button } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import { Spinner } from "@sincerely/ui/spinner";
import { Plus, Undo2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Modal } from "@/components/shell/modal";
import { RequestError } from "@/components/shell/request-error";
import { confirmAll, countDoubts, describeDoubts, withOwnName } from "./doubts";
import { NameField } from "./name-field";
import { newPosition, type ResumeForm } from "./resume-form";
import { type Correct, ReviewPosition } from "./review-position";
import { SourcePane } from "./source-pane";
import type { ResumeFormState } from "./use-resume-form";

type Props = { source: string | null; editor: ResumeFormState; onClose: () => void };

/** The original text beside what was read from it. Corrections are saved as they are made, so leaving loses none. */
export function ResumeReview({ source, editor: { form, edit, state, badDate, flush }, onClose }: Props) {
  const [steps, setSteps] = useState<{ before: ResumeForm; done?: string }[]>([]);
  const [focused, setFocused] = useState<number>();
  const [leaving, setLeaving] = useState(false);
  const read = useRef<HTMLDivElement>(null);
  const confirmButton = useRef<HTMLButtonElement>(null);
  const doubts = countDoubts(form);
  const last = steps.at(-1);

  const startedClean = useRef(doubts === 0);
  useEffect(() => {
    if (startedClean.current) confirmButton.current?.focus();
  }, []);

  const correct: Correct = (change, done) => {
    // A run of typing is one step.
    if (done || !last || last.done) setSteps([...steps, { before: form, done }]);
    if (!done) return edit(change);
    const [pressed, cards] = [document.activeElement, () => [...(read.current?.querySelectorAll("fieldset") ?? [])]];
    const index = cards().findIndex((card) => card.contains(pressed));
    flushSync(() => edit(change));
    // The button may have gone with its position or its line.
    const next = (change.positions?.length ?? 0) > form.positions.length ? index + 1 : Math.max(0, index - 1);
    if (index < 0 || !pressed?.isConnected)
      ((index < 0 ? cards().at(-1) : cards()[next]) ?? confirmButton.current)?.focus();
  };

  function undo() {
    if (!last) return;
    edit(last.before);
    setSteps(steps.slice(0, -1));
  }

  const hasLeft = useRef(false);
  /** A save that fails here is tried again, and reported, by whatever holds the editor. */
  async function leave() {
    if (hasLeft.current) return;
    hasLeft.current = true;
    await flush();
    onClose();
  }

  async function confirm() {
    if (leaving || badDate) return;
    setLeaving(true);
    edit(confirmAll(form));
    if (await flush()) await leave();
    setLeaving(false);
  }

  return (
    <Modal
      title="Check what was read"
      description={
        doubts > 0
          ? `${describeDoubts(doubts)}. Letters leave out a marked title or employer until you confirm it.`
          : "Your letters are written from this. Correct anything that is wrong."
      }
      className={cn("gap-3 text-sm max-sm:p-3", source ? "max-w-6xl" : "max-w-2xl")}
      onClose={leave}
    >
      <div
        className={cn(
          "-m-1 flex min-h-32 flex-col gap-5 overflow-y-auto p-1",
          source && "md:grid md:grid-cols-[2fr_3fr] md:grid-rows-[minmax(0,1fr)] md:overflow-visible",
        )}
      >
        {source && <SourcePane source={source} form={form} focused={focused} />}
        <div
          ref={read}
          className={cn("grid min-w-0 grid-cols-1 content-start gap-3", source && "md:-m-1 md:overflow-y-auto md:p-1")}
        >
          {!source && (
            <p className="text-muted-foreground">
              The original text of this resume was not kept. Replace it to see both.
            </p>
          )}
          <NameField
            label="Your name"
            autoComplete="name"
            value={form.name}
            doubtful={Boolean(form.doubtful?.length)}
            onChange={(event) => correct(withOwnName(form, event.target.value))}
          />
          <h3 className="font-medium">Positions ({form.positions.length})</h3>
          {form.positions.length === 0 && (
            <p className="text-muted-foreground">
              There are none. Add any jobs, internships or placements. The other lines of your resume are in Profile.
            </p>
          )}
          {form.positions.map((position) => (
            <ReviewPosition
              key={position.key}
              form={form}
              position={position}
              correct={correct}
              onFocus={() => setFocused(position.key)}
            />
          ))}
          <Button
            variant="ghost"
            size="sm"
            className="w-fit px-2 text-primary"
            onClick={() => correct({ positions: [...form.positions, newPosition()] }, "Added.")}
          >
            <Plus /> Add position
          </Button>
        </div>
      </div>
      {state.name === "failed" && (
        <RequestError title="Your corrections are not saved" error={state.error} onRetry={flush} />
      )}
      <div className="flex flex-wrap items-center justify-end gap-2 border-t pt-3">
        <div
          className={cn(
            "mr-auto flex items-center gap-2",
            steps.length === 0 && !badDate && "max-sm:not-focus-within:sr-only",
          )}
        >
          <Button variant="ghost" size="sm" className="px-2" aria-disabled={!last} onClick={undo}>
            <Undo2 /> Undo
          </Button>
          <p role="status" className="text-muted-foreground">
            {badDate ? "A date cannot be read." : last?.done}
          </p>
        </div>
        <div className="flex gap-2">
          <Button variant="outline" onClick={leave}>
            Skip for now
          </Button>
          <Button ref={confirmButton} aria-disabled={leaving || badDate} onClick={confirm}>
            {leaving && <Spinner />} Looks right
          </Button>
        </div>
      </div>
    </Modal>
  );
}
