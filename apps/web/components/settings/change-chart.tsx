import { ChevronRight } from "lucide-react";
import type { LearningJson } from "@/lib/api-types";
import { describeJob } from "../application/wording";

type Letter = LearningJson["letters"][number];

// With more bars, their figures would overlap on a phone.
const MOST_LABELLED = 8;
// The axis ends at a multiple of this, so that its middle is a round figure too.
const AXIS_STEP = 0.2;
// So that a few bars stand together, above their dates.
const REM_PER_BAR = 4.5;
const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

const percent = (share: number): string => (share > 0 && share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`);
const dayOf = ({ approvedAt }: Letter): string => DAY.format(new Date(approvedAt));

/** How much of each approved letter the user changed, oldest first. */
export function ChangeChart({ letters }: { letters: Letter[] }) {
  const [first, last] = [letters[0], letters.at(-1)];
  if (!first || !last) {
    return (
      <p className="text-muted-foreground">
        Nothing to show yet. Each cover letter that you approve adds a bar for the share of its words that you changed.
      </p>
    );
  }
  if (first === last) {
    return (
      <p className="text-muted-foreground">
        You changed <strong className="font-medium text-foreground">{percent(first.share)}</strong> of your letter for{" "}
        {describeJob(first)}. Approve another to see whether it takes less.
      </p>
    );
  }
  const top = Math.max(1, Math.ceil(Math.max(...letters.map(({ share }) => share)) / AXIS_STEP)) * AXIS_STEP;
  return (
    <>
      <p className="text-muted-foreground">
        You changed {percent(first.share)} of the words in the first of these {letters.length} letters, and{" "}
        <strong className="font-medium text-foreground">{percent(last.share)}</strong> in the latest.
      </p>
      {/* The table says the same to a screen reader. */}
      <div
        aria-hidden
        className="mt-5 grid grid-cols-[auto_1fr] gap-x-2 gap-y-1.5 text-muted-foreground text-xs tabular-nums"
        style={{ maxWidth: `${REM_PER_BAR * (letters.length + 1)}rem` }}
      >
        <div className="-my-2 flex flex-col justify-between text-right">
          {[top, top / 2, 0].map((share) => (
            <span key={share}>{percent(share)}</span>
          ))}
        </div>
        <div className="relative flex h-32 items-end justify-around gap-0.5 border-t border-b border-b-input">
          <div className="absolute inset-x-0 top-1/2 border-t" />
          {letters.map((letter) => (
            <div
              key={letter.applicationId}
              title={`${describeJob(letter)}, ${dayOf(letter)}: ${percent(letter.share)}`}
              className="relative flex min-h-0.5 min-w-0 max-w-12 flex-1 justify-center rounded-t-sm bg-primary forced-colors:border"
              style={{ height: `${(100 * letter.share) / top}%` }}
            >
              {letters.length <= MOST_LABELLED && (
                <span className="absolute bottom-full mb-0.5 bg-card font-medium text-foreground">
                  {percent(letter.share)}
                </span>
              )}
            </div>
          ))}
        </div>
        <div className="col-start-2 flex justify-between">
          <span>First, {dayOf(first)}</span>
          <span>Latest, {dayOf(last)}</span>
        </div>
      </div>
      <LetterTable letters={letters} />
    </>
  );
}

function LetterTable({ letters }: { letters: Letter[] }) {
  return (
    <details className="group">
      <summary className="flex w-fit cursor-pointer list-none items-center gap-1 rounded-sm py-1 pr-1 text-muted-foreground">
        <ChevronRight className="size-4 shrink-0 group-open:rotate-90" /> Each letter
      </summary>
      <table className="w-full text-left [&_:is(th,td)]:py-1.5 [&_:is(th,td)]:align-top">
        <thead className="text-muted-foreground text-xs">
          <tr className="*:font-normal">
            <th scope="col">Letter</th>
            <th scope="col" className="px-3">
              Approved
            </th>
            <th scope="col" className="text-right">
              Words changed
            </th>
          </tr>
        </thead>
        <tbody>
          {letters.map((letter) => (
            <tr key={letter.applicationId} className="border-t">
              <th scope="row" className="wrap-anywhere font-normal">
                {describeJob(letter)}
              </th>
              <td className="whitespace-nowrap px-3">{dayOf(letter)}</td>
              <td className="whitespace-nowrap text-right tabular-nums">
                {letter.changed} ({percent(letter.share)})
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
