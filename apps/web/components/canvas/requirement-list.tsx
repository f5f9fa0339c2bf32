import type { Fact } from "@sincerely/core";
import { Button } from "@sincerely/ui/button";
import { CircleCheck, CircleDashed } from "lucide-react";
import { useId, useState } from "react";
import type { ApplicationJson } from "@/lib/api-types";
import { factsWithIds } from "../editor/problem-wording";
import { FactList } from "./fact-list";
import { OwnWords } from "./plan/plan-parts";
import type { PlanEditor } from "./plan/use-plan-editor";

type Props = Pick<ApplicationJson, "requirements" | "facts" | "answers"> & { editor: PlanEditor };

export function RequirementList({ requirements, facts, answers, editor }: Props) {
  // A sentence given under “I do have this” shows its requirement in whatever words. Its pin names it by its id.
  const vouchedFor = (requirement: string) =>
    (answers.plan?.pinned ?? []).filter(({ ask }) => ask === requirement).map(({ fact }) => fact);
  const rows = requirements.map(({ requirement, factIds }) => ({
    requirement,
    shownBy: factsWithIds(facts, [...new Set([...factIds, ...vouchedFor(requirement)])]),
  }));
  const met = rows.filter(({ shownBy }) => shownBy.length > 0).length;
  return (
    <section aria-label="Requirements" className="grid gap-2">
      <h3 aria-live="polite" className="px-1 font-medium">
        {requirements.length > 0
          ? `Requirements met: ${met} of ${requirements.length}`
          : "No requirements were found in this post"}
      </h3>
      <ul className="divide-y rounded-xl border bg-card empty:hidden">
        {rows.map(({ requirement, shownBy }) => (
          <Requirement key={requirement} requirement={requirement} facts={shownBy} editor={editor} />
        ))}
      </ul>
    </section>
  );
}

function Requirement({ requirement, facts, editor }: { requirement: string; facts: Fact[]; editor: PlanEditor }) {
  const id = useId();
  const [writing, setWriting] = useState(false);
  const met = facts.length > 0;

  return (
    <li tabIndex={-1} className="flex items-start gap-2.5 p-3 outline-none">
      {met ? (
        <CircleCheck role="img" aria-label="Met" className="mt-0.5 size-4 shrink-0 text-success" />
      ) : (
        <CircleDashed className="mt-0.5 size-4 shrink-0 text-muted-foreground" />
      )}
      <div className="wrap-anywhere grid min-w-0 flex-1 gap-1.5">
        <p id={id} className="font-medium">
          {requirement}
        </p>
        {met && <FactList facts={facts} />}
        {!met && !writing && (
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-muted-foreground">Not shown in your resume</p>
            <Button variant="outline" size="sm" aria-describedby={id} onClick={() => setWriting(true)}>
              I do have this
            </Button>
          </div>
        )}
        {writing && (
          <OwnWords
            editor={editor}
            name={`have ${requirement}`}
            label="Say it in one sentence of your own, as you would to the employer. It goes into this letter, and is kept with your facts."
            action="Add and pin"
            onSave={(text) => editor.save({ type: "have", ask: requirement, text }, "Your fact is saved and pinned.")}
            onClose={() => setWriting(false)}
          />
        )}
      </div>
    </li>
  );
}
