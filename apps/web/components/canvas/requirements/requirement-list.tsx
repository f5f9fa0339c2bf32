import type { EvidenceLevel } from "@sincerely/core";
import type { ApplicationJson, FactJson } from "@/lib/api-types";
import type { PlanEditor } from "../plan/use-plan-editor";
import { ReadingStatus } from "./reading-status";
import { Requirement } from "./requirement";

type Props = { application: ApplicationJson; editor: PlanEditor; inView: boolean };

/** The user's answers in the chat count as facts for the checks. Only the notes that a plan lists can be ruled on. */
function lastingFacts({ facts, plan }: ApplicationJson): FactJson[] {
  const planned = plan ? [...plan.themes.flatMap((theme) => theme.facts), ...plan.spare, plan.story?.fact] : [];
  return facts.filter(({ id, kind }) => kind !== "note" || !plan || planned.some((fact) => fact?.id === id));
}

export function RequirementList({ application, editor, inView }: Props) {
  const { requirements, answers } = application;
  const facts = lastingFacts(application);
  const countOf = (wanted: EvidenceLevel) => requirements.filter(({ level }) => level === wanted).length;
  const [shown, perhaps] = [countOf("shown"), countOf("perhaps")];
  return (
    <section tabIndex={-1} aria-label="Requirements" className="grid gap-2 outline-none">
      <div>
        <h3 aria-live="polite" className="px-1 font-medium">
          {requirements.length > 0
            ? `Requirements met: ${shown} of ${requirements.length}${perhaps > 0 ? `, and perhaps ${perhaps} more` : ""}`
            : "No requirements were found in this post"}
        </h3>
        <ReadingStatus application={application} inView={inView} />
      </div>
      <ul className="divide-y rounded-xl border bg-card empty:hidden">
        {requirements.map((match) => (
          <Requirement
            key={match.requirement}
            match={match}
            facts={facts}
            rulings={answers.plan?.rulings?.filter(({ ask }) => ask === match.requirement) ?? []}
            editor={editor}
          />
        ))}
      </ul>
    </section>
  );
}
