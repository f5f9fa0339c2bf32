import type { Problem } from "@sincerely/prose";
import { Button } from "@sincerely/ui/button";
import { CircleAlert, Info, ShieldCheck, TriangleAlert } from "lucide-react";
import type { Ref } from "react";
import type { DraftJson } from "@/lib/api-types";
import { countToCheck } from "../workspace/wording";

type Props = {
  ref: Ref<HTMLElement>;
  check: DraftJson["check"];
  /** Absent while the text has changed since the check, when the problems' positions no longer hold. */
  onShow?: (problem: Problem) => void;
};

export function ProblemList({ ref, check: { problems, notices }, onShow }: Props) {
  const clean = notices.length > 0 ? "No problems found" : "No problems found against your resume and the post";
  return (
    <section ref={ref} tabIndex={-1} aria-label="Checks" className="outline-none grid gap-2 text-sm">
      <h3 aria-live="polite" className="flex items-center gap-2 px-1 font-medium">
        {problems.length === 0 && notices.length === 0 && <ShieldCheck className="size-4 shrink-0 text-success" />}
        {problems.length > 0 ? countToCheck(problems.length) : clean}
      </h3>
      <ul className="divide-y rounded-xl border bg-card empty:hidden">
        {problems.map((problem) => (
          <li
            key={`${problem.rule}-${problem.start}-${problem.end}-${problem.message}`}
            className="flex items-start gap-2.5 p-3"
          >
            {problem.severity === "error" ? (
              <CircleAlert role="img" aria-label="Error" className="mt-0.5 size-4 shrink-0 text-destructive" />
            ) : (
              <TriangleAlert role="img" aria-label="Warning" className="mt-0.5 size-4 shrink-0 text-warning" />
            )}
            <div className="wrap-anywhere grid min-w-0 flex-1 gap-0.5">
              {problem.quote && <q className="line-clamp-2 font-serif text-[0.9375rem]">{problem.quote}</q>}
              <p className="text-muted-foreground">{problem.message}</p>
            </div>
            {problem.quote && (
              <Button
                variant="ghost"
                size="sm"
                className="-my-1"
                aria-disabled={!onShow}
                onClick={() => onShow?.(problem)}
              >
                Show<span className="sr-only"> “{problem.quote}” in the draft</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
      {notices.map((notice) => (
        <p key={notice} className="flex gap-2 px-1 text-muted-foreground">
          <Info className="mt-0.5 size-4 shrink-0" /> {notice}
        </p>
      ))}
    </section>
  );
}
