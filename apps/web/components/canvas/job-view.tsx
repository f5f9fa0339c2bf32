import { type JobName, unsettledNames } from "@sincerely/core";
import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { Field } from "@sincerely/ui/field";
import { Label } from "@sincerely/ui/label";
import { Select } from "@sincerely/ui/select";
import { Textarea } from "@sincerely/ui/textarea";
import { Bot, CircleHelp } from "lucide-react";
import { useId, useRef, useState } from "react";
import { changeApplication } from "@/hooks/use-application";
import type { ApplicationJson } from "@/lib/api-types";
import { StatusOptions } from "../application/status";
import { ANSWER_LABELS } from "../application/wording";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { JobDialog } from "./job-dialog";
import { NameQuestion } from "./name-question";
import { LetterPlan } from "./plan/letter-plan";
import { PlanOutcome } from "./plan/plan-outcome";
import { usePlanEditor } from "./plan/use-plan-editor";
import { RequirementList } from "./requirements/requirement-list";
import { Desk } from "./sheet";

const NAMES = ["role", "company", "recipient"] as const;
const ANY_OF = new Intl.ListFormat("en", { type: "disjunction" });

type Props = { application: ApplicationJson; active: boolean; onOpenDraft: (draftId: string) => void };

/** Where the application stands, the plan of its letter, and how the user's facts meet the post. */
export function JobView({ application, active, onOpenDraft }: Props) {
  const { job, plan, answers } = application;
  const editor = usePlanEditor(application.id, active);
  const [correcting, setCorrecting] = useState(false);
  const [skipped, setSkipped] = useState<JobName[]>([]);
  const asked = unsettledNames(job).filter((name) => !skipped.includes(name));
  const isAsked = (field: string) => asked.some((name) => name === field);
  const missing = NAMES.filter((name) => !job[name] && !isAsked(name));
  const top = useRef<HTMLDivElement>(null);

  function followCorrection(name: string, done = "Corrected.") {
    // The button that was pressed goes with the doubt that it settled.
    top.current?.focus({ preventScroll: true });
    editor.send({ type: "confirm", value: name }, done);
  }

  function skip(name: JobName) {
    top.current?.focus({ preventScroll: true });
    setSkipped([...skipped, name]);
  }

  return (
    <>
      <Desk>
        <div ref={top} tabIndex={-1} className="grid grid-cols-1 gap-6 text-sm outline-none">
          <ProgressFields application={application} />
          {job.bait.length > 0 && <Bait lines={job.bait} />}
          {asked.map((name) => (
            <NameQuestion
              key={name}
              application={application}
              name={name}
              busy={editor.busy}
              onAnswered={(value) => followCorrection(value, value === job[name] ? "Confirmed." : "Corrected.")}
              onSkip={() => skip(name)}
            />
          ))}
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
          <LetterPlan
            plan={plan && { ...plan, doubts: plan.doubts.filter(({ field }) => !isAsked(field)) }}
            motive={answers.why}
            editor={editor}
            onEditJob={() => setCorrecting(true)}
          />
          <RequirementList application={application} editor={editor} inView={active} />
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

type Name = "status" | "deadline" | "sentOn";

const DATES = [
  { name: "deadline", label: "Deadline" },
  { name: "sentOn", label: "Sent on" },
] as const;

/** Status and dates, each saved as it is changed. */
function ProgressFields({ application }: { application: ApplicationJson }) {
  const id = useId();
  const { run, error } = useRequest();
  const [entered, setEntered] = useState<Partial<Record<Name, string>>>({});
  const lastSave = useRef<Promise<unknown>>(null);
  const shown = (name: Name) => entered[name] ?? application[name] ?? "";

  async function change(name: Name, { value, validity }: HTMLInputElement | HTMLSelectElement) {
    setEntered((before) => ({ ...before, [name]: value }));
    // A date that is being typed passes through the years 2, 20 and 202.
    if (!validity.valid) return;
    const save = () => run(() => changeApplication(application.id, { [name]: value || null }));
    lastSave.current = Promise.resolve(lastSave.current).then(save);
    await lastSave.current;
    setEntered((now) => (now[name] === value ? { ...now, [name]: undefined } : now));
  }

  return (
    <div className="grid gap-2">
      <div className="grid @lg:grid-cols-3 grid-cols-2 gap-3">
        <div className="@max-lg:col-span-2 grid content-start gap-1.5">
          <Label htmlFor={id}>Status</Label>
          <Select id={id} value={shown("status")} onChange={({ target }) => change("status", target)}>
            <StatusOptions />
          </Select>
        </div>
        {DATES.map(({ name, label }) => (
          <Field
            key={name}
            type="date"
            label={label}
            min="2000-01-01"
            max="2999-12-31"
            value={shown(name)}
            onChange={({ target }) => change(name, target)}
            onBlur={({ target }) => !target.validity.valid && setEntered((now) => ({ ...now, [name]: undefined }))}
          />
        ))}
      </div>
      <RequestError error={error} />
    </div>
  );
}

const ANSWER_FIELDS = [
  { name: "who", wide: false, placeholder: "Their name" },
  { name: "when", wide: false, placeholder: "On Tuesday" },
  { name: "discussed", wide: true, placeholder: "In a whole sentence" },
] as const;

/** What the user told the assistant about a conversation with the employer. */
function AnswerFields({ application }: { application: ApplicationJson }) {
  return (
    <section aria-label="If you have spoken" className="grid gap-3">
      <div className="px-1">
        <h3 className="font-medium">If you have spoken with them</h3>
        <p className="text-muted-foreground">For a follow-up or a thank-you note. Sincerely never makes these up.</p>
      </div>
      <div className="grid @lg:grid-cols-2 gap-3">
        {ANSWER_FIELDS.map((field) => (
          <AnswerField key={field.name} application={application} {...field} />
        ))}
      </div>
    </section>
  );
}

/** Saved when the user leaves it. After a failure it keeps what they typed. */
function AnswerField({
  application,
  name,
  wide,
  placeholder,
}: { application: ApplicationJson } & (typeof ANSWER_FIELDS)[number]) {
  const id = useId();
  const [entered, setEntered] = useState<string | null>(null);
  const { run, error } = useRequest();
  const stored = application.answers[name] ?? "";

  async function save() {
    if (entered === null) return;
    const saved =
      entered === stored || (await run(() => changeApplication(application.id, { answers: { [name]: entered } })));
    if (saved) setEntered((now) => (now === entered ? null : now));
  }

  return (
    <div className={`grid content-start gap-1.5 ${wide ? "col-span-full" : ""}`}>
      <Label htmlFor={id}>{ANSWER_LABELS[name]}</Label>
      <Textarea
        id={id}
        rows={1}
        className="max-h-40 min-h-9 resize-none"
        placeholder={placeholder}
        value={entered ?? stored}
        onChange={({ target }) => setEntered(target.value)}
        onBlur={save}
      />
      <RequestError error={error} onRetry={save} />
    </div>
  );
}
