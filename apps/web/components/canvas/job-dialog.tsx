import { Button } from "@sincerely/ui/button";
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from "@sincerely/ui/dialog";
import { Field } from "@sincerely/ui/field";
import { Label } from "@sincerely/ui/label";
import { Select } from "@sincerely/ui/select";
import { useId } from "react";
import { flushSync } from "react-dom";
import useSWR from "swr";
import { changeApplication } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import type { ApplicationJson, ProfileJson } from "@/lib/api-types";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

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
  const id = useId();
  const resumes = useSWR<ProfileJson>("/api/profile", api).data?.resumes ?? [];

  const save = useRequest();

  async function correct(form: FormData) {
    const json = Object.fromEntries([...form].map(([name, value]) => [name, String(value).trim() || null]));
    await changeApplication(application.id, json);
    flushSync(onClose);
    const [corrected] = FIELDS.flatMap(({ name }) => (json[name] === application.job[name] ? [] : (json[name] ?? [])));
    if (corrected) onCorrected?.(corrected);
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="max-w-md">
        <DialogHeader>
          <DialogTitle>Edit the job</DialogTitle>
          <DialogDescription>
            {onCorrected
              ? "A cover letter that you have not changed is written again with these names. Otherwise the next version uses them."
              : "The next version uses these details. Drafts you already have keep their words."}
          </DialogDescription>
        </DialogHeader>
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
            <div className="grid gap-1.5">
              <Label htmlFor={id}>Write from</Label>
              <Select id={id} name="resumeId" defaultValue={application.resumeId ?? undefined}>
                {resumes.map((resume) => (
                  <option key={resume.id} value={resume.id}>
                    {resume.label}
                  </option>
                ))}
              </Select>
            </div>
          )}
          <RequestError error={save.error} />
          <DialogFooter>
            <Button variant="outline" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" aria-disabled={save.pending}>
              Save
            </Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}
