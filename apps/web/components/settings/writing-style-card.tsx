"use client";

import { previewParagraph } from "@sincerely/composer/preview";
import {
  DESCRIPTORS,
  type Descriptor,
  type Habits,
  isScale,
  isStillLearning,
  NEUTRAL_STYLE,
  NUDGE_IDS,
  NUDGES,
  type Nudge,
  type NudgeAnswer,
  type WritingStyleSummary,
  type WritingStyleView,
} from "@sincerely/core";
import { describeHabits } from "@sincerely/prose";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { Label } from "@sincerely/ui/label";
import { Switch } from "@sincerely/ui/switch";
import { PenLine } from "lucide-react";
import { useEffect, useId, useRef, useState } from "react";
import useSWR, { useSWRConfig } from "swr";
import { ConfirmDialog } from "@/components/shell/confirm-dialog";
import { Loading } from "@/components/shell/loading";
import { RequestError } from "@/components/shell/request-error";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { ScaleBar } from "@/components/style/scale-bar";
import { DESCRIPTOR_NAMES, describe } from "@/components/style/wording";
import { useLeaveWarning } from "@/hooks/use-leave-warning";
import { api } from "@/lib/api-client";
import type { TunedStyleJson } from "@/lib/api-types";
import { TeachDialog } from "./late-teach-dialog";
import { LESSONS_PATH, RecentLessons } from "./recent-lessons";

export function WritingStyleCard() {
  const { data: view, error, mutate } = useSWR("/api/user/writing-style", api<WritingStyleView>);
  const [dialog, setDialog] = useState<"teach" | "reset" | null>(null);
  // In memory only, since it is a writing sample.
  const [unfinished, setUnfinished] = useState("");
  useLeaveWarning({ onUnload: unfinished !== "", onLink: false });
  const cache = useSWRConfig();
  const tuning = useRequest();
  const [answer, setAnswer] = useState<NudgeAnswer>();
  const close = () => setDialog(null);

  const show = (next: WritingStyleView | Promise<WritingStyleView>) => mutate(next, { revalidate: false });
  const tune = (json: object) =>
    tuning.run(async () => {
      const tuned = api<TunedStyleJson>("/api/user/writing-style", { method: "PATCH", json });
      await show(tuned);
      setAnswer((await tuned).nudged);
    });
  async function showWithLessons(next: WritingStyleView) {
    setAnswer(undefined);
    await Promise.all([show(next), cache.mutate(LESSONS_PATH)]);
  }
  const reset = async () => showWithLessons(await api("/api/user/writing-style", { method: "DELETE" }));
  function closeTeaching(sample = "") {
    setUnfinished(sample.trim() && sample);
    close();
  }

  return (
    <TitledCard
      title="Your writing style"
      description="Your next drafts follow this. It is learned from the drafts that you approve and from any writing that you teach it. What you set yourself always wins."
      aside={view?.learned && isStillLearning(view) && <Badge>Still learning</Badge>}
    >
      {view ? (
        <>
          <div className="flex flex-wrap items-center justify-between gap-3 rounded-lg bg-muted px-4 py-3">
            <p role="status" className="flex-1 basis-56 text-sm">
              {progress(view)}
            </p>
            <Button onClick={() => setDialog("teach")}>
              <PenLine />
              {unfinished ? "Finish teaching it" : "Teach it your style"}
            </Button>
          </div>
          <RequestError title="Your style was not changed" error={tuning.error} />
          {/* The margin keeps a focused button clear of the preview. */}
          <div className="-my-2 [&_button]:scroll-mb-72">
            <div className="divide-y">
              {DESCRIPTORS.map((descriptor) => (
                <DescriptorRow
                  key={descriptor}
                  descriptor={descriptor}
                  style={view.descriptors ?? NEUTRAL_STYLE}
                  known={!view.unknown.includes(descriptor)}
                  overridden={descriptor in view.overrides}
                  answer={answer && NUDGES[answer.nudge].descriptor === descriptor ? answer.message : ""}
                  onNudge={(nudge) => tune({ nudge })}
                  onClear={() => tune({ overrides: { [descriptor]: null } })}
                />
              ))}
            </div>
            <StylePreview style={view.descriptors ?? NEUTRAL_STYLE} habits={view.habits} />
          </div>
          <HabitList habits={view.habits} />
          <RecentLessons onUndone={show} />
          <hr />
          <LearningSwitch learning={view.learning} onChange={(learning) => tune({ learning })} />
          {view.descriptors && (
            <Button
              variant="ghost"
              size="sm"
              className="-ml-3 w-fit text-destructive"
              onClick={() => setDialog("reset")}
            >
              Reset style
            </Button>
          )}
        </>
      ) : (
        <Loading what="your style" error={error} onRetry={mutate} />
      )}
      {dialog === "teach" && (
        <TeachDialog initialText={unfinished} onLearned={showWithLessons} onClose={closeTeaching} />
      )}
      {dialog === "reset" && (
        <ConfirmDialog title="Reset your writing style?" action="Reset" onConfirm={reset} onClose={close}>
          All that was learned and every nudge will be forgotten. This cannot be undone. Your drafts stay as they are.
        </ConfirmDialog>
      )}
    </TitledCard>
  );
}

function progress(view: WritingStyleView): string {
  if (!view.learned) return "Nothing learned yet. Paste something that you wrote, or nudge it below.";
  const learned = `Learned from ${view.sampleCount} ${view.sampleCount === 1 ? "piece" : "pieces"} of writing.`;
  return isStillLearning(view) ? `${learned} A little more will make it surer.` : learned;
}

/** Where the screen has room, it stays in view beside whichever nudge is pressed. */
function StylePreview({ style, habits }: { style: WritingStyleSummary; habits: Habits }) {
  return (
    <figure
      aria-label="Preview"
      className="bottom-0 bg-linear-to-t from-[calc(100%-1rem)] from-card pt-4 pb-3 [@media(min-height:44rem)]:sticky"
    >
      <div className="grid gap-1.5 rounded-lg border bg-background px-4 py-3 shadow-sm">
        <figcaption className="text-muted-foreground text-xs">How you would sound, in a made-up example</figcaption>
        <p aria-live="polite" className="whitespace-pre-line font-serif text-sm sm:text-base">
          {previewParagraph(style, habits)}
        </p>
      </div>
    </figure>
  );
}

function LearningSwitch({ learning, onChange }: { learning: boolean; onChange: (learning: boolean) => void }) {
  const id = useId();
  return (
    <div className="flex items-center justify-between gap-6">
      <div className="grid gap-0.5">
        <Label htmlFor={id}>Learn from my edits</Label>
        <p id={`${id}-effect`} className="text-muted-foreground text-sm">
          {learning
            ? "When you approve a draft, what you changed in it shapes the next one."
            : "Approving a draft teaches nothing. What was learned so far still applies."}
        </p>
      </div>
      <Switch id={id} aria-describedby={`${id}-effect`} checked={learning} onCheckedChange={onChange} />
    </div>
  );
}

function HabitList({ habits }: { habits: Habits }) {
  const labels = describeHabits(habits);
  return (
    <div className="grid gap-2 text-sm">
      <h3 className="font-medium">Your habits</h3>
      {labels.length > 0 ? (
        <ul aria-label="Your habits" className="flex flex-wrap gap-1.5">
          {labels.map((label) => (
            <li key={label}>
              <Badge variant="secondary">{label}</Badge>
            </li>
          ))}
        </ul>
      ) : (
        <p className="text-muted-foreground">
          None yet. Your own writing shows them: how you greet, punctuate, spell and sign off.
        </p>
      )}
    </div>
  );
}

type DescriptorRowProps = {
  descriptor: Descriptor;
  style: WritingStyleSummary;
  /** False while `style` only holds the defaults, which are not the user's and so are not shown. */
  known: boolean;
  overridden: boolean;
  /** What came of the last nudge, if it was one of this row's. */
  answer: string;
  onNudge: (nudge: Nudge) => void;
  onClear: () => void;
};

function DescriptorRow({ descriptor, style, known, overridden, answer, onNudge, onClear }: DescriptorRowProps) {
  const row = useRef<HTMLFieldSetElement>(null);
  const said = useRef<HTMLParagraphElement>(null);
  const name = DESCRIPTOR_NAMES[descriptor];

  // The preview may be lying over it.
  useEffect(() => {
    if (answer) said.current?.scrollIntoView({ block: "nearest" });
  }, [answer]);

  function clear() {
    // The Clear button is about to go, and the keyboard's place should not go with it.
    row.current?.focus();
    onClear();
  }

  return (
    <fieldset
      ref={row}
      tabIndex={-1}
      aria-label={name}
      className="grid min-w-0 items-center gap-x-8 gap-y-2.5 py-3.5 outline-none sm:grid-cols-[1fr_19rem]"
    >
      <div className="grid gap-1.5">
        <div className="flex min-h-6 flex-wrap items-center gap-x-2 text-sm">
          <span className="text-muted-foreground">{name}</span>
          <span aria-live="polite" className={known ? "font-medium" : "text-muted-foreground italic"}>
            {known ? describe(style, descriptor) : "not learned yet"}
          </span>
          {overridden && (
            <span className="ml-auto flex items-center">
              <Badge>set by you</Badge>
              <Button variant="link" aria-label={`Clear ${name}`} className="h-6 pr-0 pl-2 text-xs" onClick={clear}>
                Clear
              </Button>
            </span>
          )}
        </div>
        {known && isScale(descriptor) && <ScaleBar style={style} scale={descriptor} />}
      </div>
      <div className="grid grid-cols-2 gap-2">
        {NUDGE_IDS.filter((nudge) => NUDGES[nudge].descriptor === descriptor).map((nudge) => (
          <Button
            key={nudge}
            variant="outline"
            size="sm"
            className="px-1 max-[23rem]:text-xs"
            onClick={() => onNudge(nudge)}
          >
            {NUDGES[nudge].label}
          </Button>
        ))}
      </div>
      <p
        ref={said}
        aria-live="polite"
        className="scroll-mb-72 text-muted-foreground text-sm empty:-mt-2.5 sm:col-span-2"
      >
        {answer}
      </p>
    </fieldset>
  );
}
