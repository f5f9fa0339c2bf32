import { Button } from "@sincerely/ui/button";
import { ArrowLeftRight, ArrowUpToLine, Ban, Scissors } from "lucide-react";
import { HeadingFields } from "./heading-fields";
import { mergeWithAbove, notAJob, splitAt, swapNames } from "./position-edits";
import { type FormPosition, positionName, type ResumeForm, replaceRow } from "./resume-form";

/** `done` tells the user what a click did. Typing has none. */
export type Correct = (change: Partial<ResumeForm>, done?: string) => void;

type Props = { form: ResumeForm; position: FormPosition; correct: Correct; onFocus: () => void };

export function ReviewPosition({ form, position, correct, onFocus }: Props) {
  const name = positionName(position);
  return (
    <fieldset
      aria-label={name}
      tabIndex={-1}
      onFocus={onFocus}
      className="grid min-w-0 grid-cols-1 gap-3 rounded-lg border p-3"
    >
      <HeadingFields
        position={position}
        onChange={(change) => correct({ positions: replaceRow(form.positions, { ...position, ...change }) })}
      />
      <div className="flex flex-wrap gap-1.5">
        <Button variant="outline" size="sm" onClick={() => correct(swapNames(form, position), "Swapped.")}>
          <ArrowLeftRight /> Swap title and employer
        </Button>
        {position !== form.positions[0] && (
          <Button variant="outline" size="sm" onClick={() => correct(mergeWithAbove(form, position), "Merged.")}>
            <ArrowUpToLine /> Merge with above
          </Button>
        )}
        <Button
          variant="outline"
          size="sm"
          onClick={() => correct(notAJob(form, position), "Its lines are kept under “Other”.")}
        >
          <Ban /> Not a job
        </Button>
      </div>
      <ul className="divide-y empty:hidden">
        {position.achievements.map(({ key, text }, index) => (
          <li key={key} hidden={!text} className="flex items-center gap-2 py-0.5">
            <span className="wrap-anywhere flex-1 text-[0.8125rem]">{text}</span>
            <Button
              variant="ghost"
              size="sm"
              aria-label={`Split at: ${text}`}
              title="This line is the heading of another job"
              className="px-2 font-normal text-muted-foreground text-xs"
              onClick={() => correct(splitAt(form, position, index), "Split. Check the new heading.")}
            >
              <Scissors className="size-3.5" /> Split
            </Button>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
