import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { Bot, CircleHelp } from "lucide-react";
import { useRef, useState } from "react";
import type { ApplicationJson } from "@/lib/api-types";
import { AnswerFields } from "./answer-fields";
import { JobDialog } from "./job-dialog";
import { LetterPlan } from "./plan/letter-plan";
import { PlanOutcome } from "./plan/plan-outcome";
import { usePlanEditor } from "./plan/use-plan-editor";
import { ProgressFields } from "./progress-fields";
import { RequirementList } from "./requirement-list";
import { Desk } from "./sheet";

const NAMES = ["role", "company", "recipient"] as const;
const ANY_OF = new Intl.ListFormat("en", { type: "disjunction" });

type Props = { application: ApplicationJson; active: boolean; onOpenDraft: (draftId: string) => void };

/** Where the application stands, the plan of its letter, and how the user's facts meet the post. */
export function JobView({ application, active, onOpenDraft }: Props) {
  const { job, plan, answers, requirements, facts } = application;
  const editor = usePlanEditor(application.id, active);
  const [correcting, setCorrecting] = useState(false);
  const missing = NAMES.filter((name) => !job[name]);
  const top = useRef<HTMLDivElement>(null);

  function followCorrection(name: string) {
    // The button that opened the dialog goes with the doubt that it settled.
    top.current?.focus({ preventScroll: true });
    editor.send({ type: "confirm", value: name }, "Corrected.");
  }

  return (
    <>
      <Desk>
        <div ref={top} tabIndex={-1} className="grid grid-cols-1 gap-6 text-sm outline-none">
          <ProgressFields application={application} />
          {job.bait.length > 0 && <Bait lines={job.bait} />}
          {missing.length > 0 && (
            <Alert role="note">
              <CircleHelp />
              <AlertDescription>
                No {ANY_OF.format(missing)} was found in the post, and Sincerely does not guess.
              </AlertDescription>
              <Button variant="outline" size="sm" className="w-fit" onClick={() => setCorrecting(true)}>
                Add what you know
              </Button>
            </Alert>
          )}
          <LetterPlan plan={plan} motive={answers.why} editor={editor} onEditJob={() => setCorrecting(true)} />
          <RequirementList requirements={requirements} facts={facts} answers={answers} editor={editor} />
          <AnswerFields application={application} />
          <details>
            <summary className="w-fit cursor-pointer rounded-sm p-1 text-muted-foreground">
              The post, as it was read
            </summary>
            <p className="wrap-anywhere mt-2 whitespace-pre-wrap rounded-xl border bg-card p-4 leading-relaxed">
              {job.text}
            </p>
          </details>
        </div>
        {correcting && (
          <JobDialog application={application} onClose={() => setCorrecting(false)} onCorrected={followCorrection} />
        )}
      </Desk>
      <PlanOutcome state={editor.state} onOpen={onOpenDraft} />
    </>
  );
}

function Bait({ lines }: { lines: string[] }) {
  return (
    <Alert variant="warning" role="note">
      <Bot />
      <AlertTitle>This post speaks to automated writers</AlertTitle>
      <AlertDescription>
        Some employers add such lines to spot letters that nobody read before sending. The writer never saw what is
        quoted here. Read it, and decide for yourself whether it asks anything of you.
      </AlertDescription>
      {[...new Set(lines)].map((line) => (
        <blockquote key={line} className="wrap-anywhere mt-1 rounded-md border bg-paper px-3 py-2 font-serif">
          {line}
        </blockquote>
      ))}
    </Alert>
  );
}
