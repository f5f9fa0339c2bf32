import { Button } from "@sincerely/ui/button";
import { cn } from "@sincerely/ui/lib/utils";
import { Spinner } from "@sincerely/ui/spinner";
import { CircleHelp, Plus, Undo2 } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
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
  const lastCard = useRef(-1);
  const doubts = countDoubts(form);
  const last = steps.at(-1);

  const cards = () => [...(read.current?.querySelectorAll("fieldset") ?? [])];

  function showNextMark() {
    const marked = cards().filter((card) => card.querySelector("[data-doubtful]"));
    const next = marked.find((card) => cards().indexOf(card) > lastCard.current) ?? marked[0];
    if (!next) return;
    lastCard.current = cards().indexOf(next);
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "start" });
  }

  // A mark below the fold would be confirmed unseen.
  const start = useEffectEvent(() => (doubts > 0 ? showNextMark() : confirmButton.current?.focus()));
  useEffect(() => start(), []);

  const correct: Correct = (change, done) => {
    // A run of typing is one step.
    if (done || !last || last.done) setSteps([...steps, { before: form, done }]);
    if (!done) return edit(change);
    const pressed = document.activeElement;
    const index = cards().findIndex((card) => card.contains(pressed));
    flushSync(() => edit(change));
    // The button may have gone with its position or its line.
    const next = (change.positions?.length ?? 0) > form.positions.length ? index + 1 : index - 1;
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
          ? `${describeDoubts(doubts)}. Letters leave out a marked title or employer.`
          : "Your letters are written from this. Correct anything that is wrong."
      }
      className={cn("gap-3 text-sm max-sm:p-3", source ? "max-w-6xl" : "max-w-2xl")}
      onClose={leave}
    >
      <div
        className={cn(
          "flex min-h-64 flex-col gap-3",
          source && "md:grid md:grid-cols-2 md:grid-rows-[minmax(0,1fr)] md:gap-5",
        )}
      >
        {source && <SourcePane source={source} form={form} focused={focused} />}
        <div ref={read} className="-m-1 grid min-w-0 scroll-p-1 grid-cols-1 content-start gap-3 overflow-y-auto p-1">
          {!source && (
            <p className="text-muted-foreground">
              The original text of this resume was not kept. Replace it to see both.
            </p>
          )}
          <fieldset aria-label="About you" tabIndex={-1} className="min-w-0 rounded-lg">
            <NameField
              label="Your name"
              autoComplete="name"
              value={form.name}
              doubtful={Boolean(form.doubtful?.length)}
              onChange={(event) => correct(withOwnName(form, event.target.value))}
            />
          </fieldset>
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
      <div className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1 border-t pt-2">
        <div className="mr-auto flex flex-wrap items-center gap-x-1">
          {doubts > 0 && (
            <Button variant="ghost" size="sm" className="px-2 text-warning" onClick={showNextMark}>
              <CircleHelp /> Next mark
            </Button>
          )}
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
