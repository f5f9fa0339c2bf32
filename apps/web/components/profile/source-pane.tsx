import { cn } from "@sincerely/ui/lib/utils";
import { CircleHelp } from "lucide-react";
import { Fragment, useEffect, useId, useRef } from "react";
import type { ResumeForm } from "./resume-form";
import { markSource } from "./source-marks";

// About a line, so that a heading is seen with what stands above it.
const CONTEXT_PX = 28;

type Props = { source: string; form: ResumeForm /** The key of the position to bring into view. */; focused?: number };

/** The original text, with the names that were read from it picked out. */
export function SourcePane({ source, form, focused }: Props) {
  const id = useId();
  const pane = useRef<HTMLElement>(null);
  const marks = markSource(source, form);

  useEffect(() => {
    const mark = pane.current?.querySelector<HTMLElement>(`[data-position="${focused}"]`);
    if (mark) pane.current?.scrollTo({ top: mark.offsetTop - CONTEXT_PX });
  }, [focused]);

  return (
    <div className="flex min-h-0 min-w-0 shrink-0 flex-col gap-2">
      <h3 id={id} className="font-medium max-md:sr-only">
        Your original
      </h3>
      <section
        ref={pane}
        aria-labelledby={id}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="wrap-anywhere relative overflow-y-auto whitespace-pre-wrap rounded-lg border bg-paper px-3 py-2 font-serif text-[0.8125rem] leading-relaxed max-md:max-h-[17dvh]"
      >
        {marks.map(({ start, end, doubtful, position }, index) => (
          <Fragment key={start}>
            {source.slice(marks[index - 1]?.end ?? 0, start)}
            <mark
              data-position={position}
              className={cn(
                "rounded-sm bg-transparent font-semibold text-inherit",
                doubtful && "bg-warning/15 underline decoration-warning decoration-dashed underline-offset-4",
              )}
            >
              {source.slice(start, end)}
              {doubtful && (
                <CircleHelp role="img" aria-label="may be misread" className="ml-1 inline size-3.5 text-warning" />
              )}
            </mark>
          </Fragment>
        ))}
        {source.slice(marks.at(-1)?.end ?? 0)}
      </section>
    </div>
  );
}
