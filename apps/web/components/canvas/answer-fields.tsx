import { Label } from "@sincerely/ui/label";
import { Textarea } from "@sincerely/ui/textarea";
import { useId, useState } from "react";
import { changeApplication } from "@/hooks/use-application";
import type { ApplicationJson } from "@/lib/api-types";
import { ANSWER_LABELS } from "../application/wording";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

const FIELDS = [
  { name: "who", wide: false, placeholder: "Their name" },
  { name: "when", wide: false, placeholder: "On Tuesday" },
  { name: "discussed", wide: true, placeholder: "In a whole sentence" },
] as const;

/** What the user told the assistant about a conversation with the employer. */
export function AnswerFields({ application }: { application: ApplicationJson }) {
  return (
    <section aria-label="If you have spoken" className="grid gap-3">
      <div className="px-1">
        <h3 className="font-medium">If you have spoken with them</h3>
        <p className="text-muted-foreground">For a follow-up or a thank-you note. Sincerely never makes these up.</p>
      </div>
      <div className="grid @lg:grid-cols-2 gap-3">
        {FIELDS.map((field) => (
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
}: { application: ApplicationJson } & (typeof FIELDS)[number]) {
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
