import { Button } from "@sincerely/ui/button";
import { Field } from "@sincerely/ui/field";
import { Select } from "@sincerely/ui/select";
import type { SavedModelView } from "@sincerely/workspace";
import { type ChangeEvent, useState } from "react";
import { RequestError } from "@/components/shell/request-error";
import { useRequest } from "@/components/shell/use-request";
import { api } from "@/lib/api-client";
import { type ModelEntry, requestOf } from "./model-entry";

type EntryProps = { entry: ModelEntry; onChange: (entry: ModelEntry) => void };
type ModelFieldsProps = EntryProps & { saved: SavedModelView | null };

const VERBATIM = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

export function ModelFields({ entry, saved, onChange }: ModelFieldsProps) {
  const bind = (name: "baseUrl" | "id" | "contextTokens") => ({
    value: entry[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => onChange({ ...entry, [name]: target.value }),
  });
  return (
    <div className="grid items-start gap-4 sm:grid-cols-2">
      <Field
        {...VERBATIM}
        required
        type="url"
        label="Address"
        hint="As seen from where Sincerely runs. It usually ends in /v1."
        {...bind("baseUrl")}
      />
      <KeyField entry={entry} saved={saved} onChange={onChange} />
      <div className="grid gap-2">
        <Field {...VERBATIM} required label="Model name" {...bind("id")} />
        <ModelList key={entry.baseUrl} entry={entry} onChange={onChange} />
      </div>
      <Field
        type="number"
        label="Context size (optional)"
        hint="In tokens. Prompts are cut down to fit a small model."
        {...bind("contextTokens")}
      />
    </div>
  );
}

function KeyField({ entry, saved, onChange }: ModelFieldsProps) {
  const stored = (entry.apiKey !== null && saved?.key) || "none";
  const isSameAddress = saved?.baseUrl === entry.baseUrl.trim().replace(/\/+$/, "");
  const savedHint = isSameAddress
    ? "A key is saved. Leave this empty to keep it."
    : "The saved key is not sent to a new address. Type it again if this one needs it.";
  const isLost = stored === "unreadable" && isSameAddress && !entry.apiKey;
  return (
    <div className="grid gap-2">
      <Field
        type="password"
        autoComplete="new-password"
        label="API key"
        hint={stored === "saved" ? savedHint : "Stored encrypted. A server of your own may need none."}
        error={isLost ? "The saved key can no longer be read. Type it again." : undefined}
        value={entry.apiKey ?? ""}
        onChange={(event) => onChange({ ...entry, apiKey: event.target.value })}
      />
      {stored !== "none" && isSameAddress && (
        <Button variant="outline" size="sm" className="w-fit" onClick={() => onChange({ ...entry, apiKey: null })}>
          Remove the key
        </Button>
      )}
    </div>
  );
}

function ModelList({ entry, onChange }: EntryProps) {
  const [ids, setIds] = useState<string[] | null>(null);
  const { run, pending, error } = useRequest();
  const list = async () => setIds(await api<string[]>("/api/model/list", { method: "POST", json: requestOf(entry) }));
  return (
    <>
      <Button
        variant="outline"
        size="sm"
        className="w-fit"
        disabled={pending || !entry.baseUrl}
        onClick={() => run(list)}
      >
        {pending ? "Listing…" : "List models"}
      </Button>
      {ids && (
        <Select
          aria-label="Models on this server"
          value={ids.includes(entry.id) ? entry.id : ""}
          onChange={(event) => onChange({ ...entry, id: event.target.value })}
        >
          <option value="" disabled>
            {ids.length > 0 ? `Choose a model (${ids.length} found)` : "This server has no models yet"}
          </option>
          {[...new Set(ids)].map((id) => (
            <option key={id}>{id}</option>
          ))}
        </Select>
      )}
      <RequestError error={error} />
    </>
  );
}
