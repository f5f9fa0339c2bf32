import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import type { PlanOutcomeJson } from "@/lib/api-types";
import { RequestError } from "../../shell/request-error";
import type { PlanEditState } from "./use-plan-editor";

const LETTER_NEWS: Record<PlanOutcomeJson["letter"], string> = {
  rewritten: "The letter was rewritten.",
  proposed: "A change to the letter waits for you to accept it.",
  unchanged: "The letter stays as it is.",
  none: "The letter will follow this once it is written.",
};

type Props = { state: PlanEditState; onOpen: (draftId: string) => void };

/** Under the Job tab: what the last change did to the letter. Its live region is there before it has anything to say. */
export function PlanOutcome({ state, onOpen }: Props) {
  const changed = state.name === "done" && state.letter !== "unchanged" ? state.draftId : null;
  return (
    <div className={state.name === "idle" ? undefined : "border-t bg-card *:min-h-14 *:py-2"}>
      <div className="mx-auto flex max-w-[47rem] items-center gap-x-3 @xl:px-8 px-3 text-sm">
        <p role="status" className={state.name === "failed" ? "sr-only" : "flex flex-1 items-center gap-2"}>
          {state.name === "working" && (
            <>
              <Spinner /> Changing the plan…
            </>
          )}
          {state.name === "done" && `${state.done} ${LETTER_NEWS[state.letter]}`}
        </p>
        {state.name === "done" && changed && (
          <Button
            size="sm"
            variant={state.letter === "proposed" ? "default" : "outline"}
            onClick={() => onOpen(changed)}
          >
            {state.letter === "proposed" ? "See the change" : "See the letter"}
          </Button>
        )}
        {state.name === "failed" && <RequestError error={state.error} onRetry={state.retry} />}
      </div>
    </div>
  );
}
