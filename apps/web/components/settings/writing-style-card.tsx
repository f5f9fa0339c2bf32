"use client";

import { DESCRIPTORS, isStillLearning, NEUTRAL_STYLE, type WritingStyleView } from "@sincerely/core";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { PenLine } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { ConfirmDialog } from "@/components/shell/confirm-dialog";
import { Loading } from "@/components/shell/loading";
import { RequestError } from "@/components/shell/request-error";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { api } from "@/lib/api-client";
import { DescriptorRow } from "./descriptor-row";
import { HabitList } from "./habit-list";
import { TeachDialog } from "./late-teach-dialog";
import { LearningSwitch } from "./learning-switch";
import { StylePreview } from "./style-preview";

export function WritingStyleCard() {
  const { data: view, error, mutate } = useSWR("/api/user/writing-style", api<WritingStyleView>);
  const [dialog, setDialog] = useState<"teach" | "reset" | null>(null);
  const tuning = useRequest();
  const close = () => setDialog(null);

  const show = (next: WritingStyleView | Promise<WritingStyleView>) => mutate(next, { revalidate: false });
  const tune = (json: object) => tuning.run(() => show(api("/api/user/writing-style", { method: "PATCH", json })));
  const reset = () => show(api("/api/user/writing-style", { method: "DELETE" }));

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
              Teach it your style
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
                  onNudge={(nudge) => tune({ nudge })}
                  onClear={() => tune({ overrides: { [descriptor]: null } })}
                />
              ))}
            </div>
            <StylePreview style={view.descriptors ?? NEUTRAL_STYLE} habits={view.habits} />
          </div>
          <HabitList habits={view.habits} />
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
      <TeachDialog open={dialog === "teach"} onOpenChange={close} onLearned={show} />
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
