import type { Problem } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { CircleAlert, CircleHelp, Feather, Info, TriangleAlert } from "lucide-react";
import { type ReactNode, type Ref, useId } from "react";
import type { DraftJson } from "@/lib/api-types";
import type { MeaningState } from "@/lib/autosave/meaning-reader";
import {
  CATEGORY_LABELS,
  describeProblem,
  describeSuggestion,
  isAdvice,
  isDoubt,
  isUnknownWord,
} from "../editor/problem-wording";
import { stillOpen } from "./revision/readiness";
import { Standing } from "./standing";
import { OpenItem, StatusLines, type WaysForward } from "./status-list";

export type ProblemActions = {
  show: (problem: Problem) => void;
  apply: (problem: Problem, suggestion: string) => void;
  vouch: (problem: Problem) => void;
  remove: (problem: Problem) => void;
  dismiss: (problem: Problem, how: "ignore" | "add-word") => void;
};

type Props = {
  ref: Ref<HTMLElement>;
  check: DraftJson["check"];
  status: DraftJson["status"];
  meaning: MeaningState;
  ways: WaysForward;
  /** None while the text has changed since the problem was found, when its position no longer holds. */
  actionsFor: (problem: Problem) => ProblemActions | undefined;
  children: ReactNode;
};

/** What is certain comes first, and matters of taste last. */
const rankOf = (problem: Problem): number => (problem.severity === "error" ? 0 : isAdvice(problem) ? 2 : 1);

export function ProblemList({ ref, check, status, meaning, ways, actionsFor, children }: Props) {
  const { problems, notices } = check;
  const open = stillOpen(status);
  return (
    <section ref={ref} tabIndex={-1} aria-label="Checks" className="outline-none grid gap-2 text-sm">
      <h3 className="flex items-center gap-2 px-1 font-medium">
        <Standing check={check} status={status} meaning={meaning} announced />
      </h3>
      <ul className="divide-y rounded-xl border bg-card empty:hidden">
        {open.map((item) => (
          <OpenItem key={item.id} item={item} ways={ways} />
        ))}
        {problems
          .toSorted((a, b) => rankOf(a) - rankOf(b))
          .map((problem) => (
            <ProblemRow
              key={`${problem.rule}-${problem.start}-${problem.end}-${problem.message}`}
              problem={problem}
              actions={actionsFor(problem)}
            />
          ))}
      </ul>
      <div>
        <StatusLines status={status} state="checked" />
        {children}
        <StatusLines status={status} state="unchecked" />
      </div>
      {notices.map((notice) => (
        <p key={notice} className="flex gap-2 px-1 text-muted-foreground">
          <Info className="mt-0.5 size-4 shrink-0" /> {notice}
        </p>
      ))}
    </section>
  );
}

function ProblemIcon({ problem }: { problem: Problem }) {
  const place = "mt-0.5 size-4 shrink-0";
  if (problem.severity === "error")
    return <CircleAlert role="img" aria-label="Error" className={`${place} text-destructive`} />;
  if (isDoubt(problem)) return <CircleHelp role="img" aria-label="Question" className={`${place} text-warning`} />;
  if (isAdvice(problem)) return <Feather role="img" aria-label="Advice" className={`${place} text-muted-foreground`} />;
  return <TriangleAlert role="img" aria-label="Warning" className={`${place} text-warning`} />;
}

type RowProps = { problem: Props["check"]["problems"][number]; actions: ProblemActions | undefined };

function ProblemRow({ problem, actions }: RowProps) {
  const quoteId = useId();
  const doubted = isDoubt(problem);
  const choices = [
    ...problem.suggestions.map((suggestion) => ({
      label: describeSuggestion(suggestion),
      choose: () => actions?.apply(problem, suggestion),
    })),
    ...(problem.category === "fact" ? [{ label: "This is true", choose: () => actions?.vouch(problem) }] : []),
    ...(doubted
      ? [
          { label: "Edit", choose: () => actions?.show(problem) },
          { label: "Remove the sentence", choose: () => actions?.remove(problem) },
        ]
      : []),
    ...(problem.category === "language"
      ? [{ label: "Ignore", choose: () => actions?.dismiss(problem, "ignore") }]
      : []),
    ...(isUnknownWord(problem)
      ? [{ label: "Add to dictionary", choose: () => actions?.dismiss(problem, "add-word") }]
      : []),
  ];
  return (
    <li className="flex items-start gap-2.5 p-3">
      <ProblemIcon problem={problem} />
      <div className="wrap-anywhere grid min-w-0 flex-1 gap-1">
        <q id={quoteId} className="line-clamp-2 font-serif text-[0.9375rem] empty:hidden">
          {problem.quote}
        </q>
        <p className="text-muted-foreground">
          {!doubted && `${CATEGORY_LABELS[problem.category]} · `}
          {describeProblem(problem)}
        </p>
        {problem.nearestFact && (
          <p className="border-l-2 pl-2.5 text-[0.8125rem]">
            <span className="text-muted-foreground">Closest fact:</span> {problem.nearestFact.text}
          </p>
        )}
        <div className="mt-1 flex flex-wrap gap-1.5 empty:hidden">
          {choices.map(({ label, choose }) => (
            <Button
              key={label}
              variant="outline"
              size="sm"
              className="h-auto min-h-8 shrink whitespace-normal py-1 text-left"
              aria-describedby={quoteId}
              aria-disabled={!actions}
              onClick={choose}
            >
              {label}
            </Button>
          ))}
        </div>
      </div>
      {problem.quote && !doubted && (
        <Button
          variant="ghost"
          size="sm"
          className="-my-1"
          aria-disabled={!actions}
          onClick={() => actions?.show(problem)}
        >
          Show<span className="sr-only"> “{problem.quote}” in the draft</span>
        </Button>
      )}
    </li>
  );
}
