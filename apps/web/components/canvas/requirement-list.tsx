import type { Fact } from "@sincerely/documents";
import { Button } from "@sincerely/ui/button";
import { Label } from "@sincerely/ui/label";
import { Textarea } from "@sincerely/ui/textarea";
import { CircleCheck, CircleDashed } from "lucide-react";
import { useId, useRef, useState } from "react";
import { saveFact } from "@/hooks/use-application";
import type { ApplicationJson } from "@/lib/api-types";
import { factsWithIds } from "../editor/problem-wording";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { claimFor } from "./claim-for";
import { FactList } from "./fact-list";

export function RequirementList({ requirements, facts }: Pick<ApplicationJson, "requirements" | "facts">) {
  const met = requirements.filter(({ factIds }) => factIds.length > 0).length;
  return (
    <section aria-label="Requirements" className="grid gap-2">
      <h3 aria-live="polite" className="px-1 font-medium">
        {requirements.length > 0
          ? `Requirements met: ${met} of ${requirements.length}`
          : "No requirements were found in this post"}
      </h3>
      <ul className="divide-y rounded-xl border bg-card empty:hidden">
        {requirements.map(({ requirement, factIds }) => (
          <Requirement key={requirement} requirement={requirement} facts={factsWithIds(facts, factIds)} />
        ))}
      </ul>
    </section>
  );
}

function Requirement({ requirement, facts }: { requirement: string; facts: Fact[] }) {
  const id = useId();
  const row = useRef<HTMLLIElement>(null);
  const [step, setStep] = useState<"idle" | "writing" | "saved">("idle");
  const met = facts.length > 0;

  return (
    <li ref={row} tabIndex={-1} className="flex items-start gap-2.5 p-3 outline-none">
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
        {!met && step !== "writing" && (
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-muted-foreground">
              {step === "saved" ? "Your fact is saved, but does not show all of this" : "Not shown in your resume"}
            </p>
            <Button variant="outline" size="sm" aria-describedby={id} onClick={() => setStep("writing")}>
              I do have this
            </Button>
          </div>
        )}
        {step === "writing" && (
          <ClaimForm
            requirement={requirement}
            onEnd={(saved) => {
              setStep(saved ? "saved" : "idle");
              row.current?.focus();
            }}
          />
        )}
      </div>
    </li>
  );
}

function ClaimForm({ requirement, onEnd }: { requirement: string; onEnd: (saved: boolean) => void }) {
  const id = useId();
  const [claim, setClaim] = useState(() => claimFor(requirement));
  const { run, pending, error } = useRequest();
  return (
    <form
      className="grid gap-2"
      onSubmit={async (event) => {
        event.preventDefault();
        if (!pending && (await run(() => saveFact(claim)))) onEnd(true);
      }}
    >
      <Label htmlFor={id} className="font-normal text-muted-foreground leading-snug">
        Say it as it is true of you. Any draft may then claim it.
      </Label>
      <Textarea id={id} autoFocus required value={claim} onChange={(event) => setClaim(event.target.value)} />
      <RequestError error={error} />
      <div className="flex gap-1.5">
        <Button type="submit" size="sm" aria-disabled={pending}>
          Add to my facts
        </Button>
        <Button variant="ghost" size="sm" onClick={() => onEnd(false)}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
