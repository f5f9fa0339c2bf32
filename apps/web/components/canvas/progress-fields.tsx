import { Field } from "@sincerely/ui/field";
import { Label } from "@sincerely/ui/label";
import { Select } from "@sincerely/ui/select";
import { useId, useRef, useState } from "react";
import { changeApplication } from "@/hooks/use-application";
import type { ApplicationJson } from "@/lib/api-types";
import { StatusOptions } from "../application/status";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";

type Name = "status" | "deadline" | "sentOn";

const DATES = [
  { name: "deadline", label: "Deadline" },
  { name: "sentOn", label: "Sent on" },
] as const;

/** Status and dates, each saved as it is changed. */
export function ProgressFields({ application }: { application: ApplicationJson }) {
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
