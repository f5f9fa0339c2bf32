import { candidatesFor, type JobName } from "@sincerely/core";
import { Alert, AlertDescription, AlertTitle } from "@sincerely/ui/alert";
import { Button } from "@sincerely/ui/button";
import { Field } from "@sincerely/ui/field";
import { CircleHelp } from "lucide-react";
import { useId, useState } from "react";
import { changeApplication } from "@/hooks/use-application";
import type { ApplicationJson } from "@/lib/api-types";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

type Props = {
  application: ApplicationJson;
  name: JobName;
  busy: boolean;
  onAnswered: (value: string) => void;
  onSkip: () => void;
};

/** Asks for a role or a company that is doubtful or missing. */
export function NameQuestion({ application, name, busy, onAnswered, onSkip }: Props) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const { run, pending, error } = useRequest();
  const candidates = candidatesFor(application.job, name);
  const waiting = busy || pending;

  async function answer(value: string) {
    if (!value || waiting) return;
    if (await run(() => changeApplication(application.id, { [name]: value }))) onAnswered(value);
  }

  return (
    <Alert variant="warning" role="group" aria-labelledby={id} className="gap-y-2">
      <CircleHelp />
      <AlertTitle id={id}>What is the {name}?</AlertTitle>
      <AlertDescription>
        {candidates.length > 0 ? "The post is not clear about it" : "None was found in the post"}, so the letter leaves
        it out.
      </AlertDescription>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {candidates.map((candidate) => (
          <Button
            key={candidate}
            variant="outline"
            size="sm"
            className="wrap-anywhere h-auto min-h-8 shrink whitespace-normal py-1 text-left"
            aria-disabled={waiting}
            onClick={() => answer(candidate)}
          >
            {candidate}
          </Button>
        ))}
      </div>
      <form
        className="flex flex-wrap items-end gap-1.5"
        onSubmit={(event) => {
          event.preventDefault();
          void answer(typed.trim());
        }}
      >
        <Field
          label={candidates.length > 0 ? `Or type the ${name}` : `Type the ${name}`}
          className="min-w-0 flex-1 basis-48"
          autoComplete="off"
          maxLength={200}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" variant="outline" aria-disabled={waiting || !typed.trim()}>
          Use it
        </Button>
        <Button variant="ghost" onClick={onSkip}>
          Skip
        </Button>
      </form>
      {error ? (
        <div>
          <RequestError error={error} />
        </div>
      ) : null}
    </Alert>
  );
}
