import { Button } from "@sincerely/ui/button";
import { Field, SelectField } from "@sincerely/ui/field";
import { PencilLine } from "lucide-react";
import { useState } from "react";
import { flushSync } from "react-dom";
import useSWR from "swr";
import { changeApplication } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import type { ApplicationJson, ProfileJson } from "@/lib/api-types";
import { Modal, ModalActions } from "../shell/modal";
import { useRequest } from "../shell/use-request";

export function JobHeader({ application }: { application: ApplicationJson }) {
  const [correcting, setCorrecting] = useState(false);
  const { role, company, recipient } = application.job;

  return (
    <div className="mx-auto flex w-full max-w-[47rem] items-start gap-3 @xl:px-8 px-3 @xl:pt-5 pt-3 pb-1">
      <div className="wrap-anywhere min-w-0 flex-1">
        <h2 className="line-clamp-2 font-semibold font-serif @xl:text-2xl text-lg leading-tight tracking-tight">
          {role ?? "Role not named"}
        </h2>
        <p className="mt-0.5 line-clamp-2 text-muted-foreground text-sm">
          {company ?? "Company not named"} · {recipient ? `To ${recipient}` : "No recipient named"}
        </p>
      </div>
      <Button
        variant="ghost"
        size="sm"
        title="Edit job"
        className="-mr-2 text-muted-foreground"
        onClick={() => setCorrecting(true)}
      >
        <PencilLine /> <span className="@max-md:sr-only">Edit job</span>
      </Button>
      {correcting && <JobDialog application={application} onClose={() => setCorrecting(false)} />}
    </div>
  );
}

const FIELDS = [
  { name: "role", label: "Role" },
  { name: "company", label: "Company" },
  { name: "recipient", label: "Recipient" },
] as const;

type Props = {
  application: ApplicationJson;
  onClose: () => void;
  /** Given where the cover letter follows a correction. It gets the first name that was changed, once that is saved. */
  onCorrected?: (name: string) => void;
};

export function JobDialog({ application, onClose, onCorrected }: Props) {
  const resumes = useSWR<ProfileJson>("/api/profile", api).data?.resumes ?? [];

  const save = useRequest();

  async function correct(form: FormData) {
    const json = Object.fromEntries([...form].map(([name, value]) => [name, String(value).trim() || null]));
    // A doubtful name that was only left as it stood is not thereby confirmed.
    for (const { name } of FIELDS) if (json[name] === application.job[name]) delete json[name];
    await changeApplication(application.id, json);
    flushSync(onClose);
    const [corrected] = FIELDS.flatMap(({ name }) => json[name] ?? []);
    if (corrected) onCorrected?.(corrected);
  }

  return (
    <Modal
      title="Edit the job"
      description={
        onCorrected
          ? "A cover letter that you have not changed is written again with these names. Otherwise the next version uses them."
          : "The next version uses these details. Drafts you already have keep their words."
      }
      className="max-w-md"
      onClose={onClose}
    >
      <form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          void save.run(() => correct(form));
        }}
      >
        {FIELDS.map(({ name, label }) => (
          <Field key={name} label={label} name={name} defaultValue={application.job[name] ?? ""} autoComplete="off" />
        ))}
        {resumes.length > 1 && (
          <SelectField label="Write from" name="resumeId" defaultValue={application.resumeId ?? undefined}>
            {resumes.map((resume) => (
              <option key={resume.id} value={resume.id}>
                {resume.label}
              </option>
            ))}
          </SelectField>
        )}
        <ModalActions error={save.error} onCancel={onClose}>
          <Button type="submit" aria-disabled={save.pending}>
            Save
          </Button>
        </ModalActions>
      </form>
    </Modal>
  );
}
