import { Button } from "@sincerely/ui/button";
import { SelectField } from "@sincerely/ui/field";
import type { ConnectionReport, SavedModelView } from "@sincerely/workspace";
import { type FormEvent, useEffect, useRef, useState } from "react";
import { RequestError } from "@/components/shell/request-error";
import { useRequest } from "@/components/shell/use-request";
import { api } from "@/lib/api-client";
import { ModelDisclosure } from "./model-disclosure";
import { entryOf, type ModelEntry, requestOf } from "./model-entry";
import { ModelFields } from "./model-fields";

/** Each server at the address where it listens unless told otherwise. */
const MODEL_PRESETS = [
  { name: "OpenAI", baseUrl: "https://api.openai.com/v1" },
  { name: "Ollama", baseUrl: "http://localhost:11434/v1" },
  { name: "llama.cpp", baseUrl: "http://localhost:8080/v1" },
  { name: "LM Studio", baseUrl: "http://localhost:1234/v1" },
];

const BUILT_IN = "Built-in writer";
const OTHER = "Another OpenAI-compatible server";
const WRITERS = [BUILT_IN, ...MODEL_PRESETS.map(({ name }) => name), OTHER];

const writerOf = (saved: SavedModelView | null) =>
  saved ? (MODEL_PRESETS.find(({ baseUrl }) => baseUrl === saved.baseUrl)?.name ?? OTHER) : BUILT_IN;

export function ModelForm({ saved, onSaved }: { saved: SavedModelView | null; onSaved: () => Promise<unknown> }) {
  const [writer, setWriter] = useState(writerOf(saved));
  const [entry, setEntry] = useState(entryOf(saved));
  const [status, setStatus] = useState("");
  const saving = useRequest();
  const isBuiltIn = writer === BUILT_IN;

  function change(next: ModelEntry) {
    setEntry(next);
    setStatus("Not saved yet.");
  }

  function pick(name: string) {
    const baseUrl = MODEL_PRESETS.find((preset) => preset.name === name)?.baseUrl ?? "";
    setWriter(name);
    change(name === writerOf(saved) ? entryOf(saved) : { ...entryOf(null), baseUrl });
  }

  async function save(event: FormEvent) {
    event.preventDefault();
    await saving.run(async () => {
      if (isBuiltIn) await api("/api/model", { method: "DELETE" });
      else await api("/api/model", { method: "PUT", json: requestOf(entry) });
      await onSaved();
      setEntry((current) => ({ ...current, apiKey: "" }));
      setStatus("Saved.");
    });
  }

  return (
    <form className="grid gap-4" onSubmit={save}>
      <SelectField label="Who writes" className="sm:w-80" value={writer} onChange={(event) => pick(event.target.value)}>
        {WRITERS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      {!isBuiltIn && <ModelFields entry={entry} saved={saved} onChange={change} />}
      <ModelDisclosure destination={isBuiltIn ? null : entry.baseUrl || "the address above"} />
      {/* A result holds only for what was tested, so any change starts it afresh. */}
      {!isBuiltIn && <ModelTest key={JSON.stringify(entry)} entry={entry} />}
      <RequestError title="That was not saved" error={saving.error} />
      {(!isBuiltIn || status) && (
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" disabled={saving.pending}>
            Save
          </Button>
          <p role="status" className="text-muted-foreground text-sm">
            {status} {isBuiltIn && saved?.key === "saved" && "Saving deletes the stored API key."}
          </p>
        </div>
      )}
    </form>
  );
}

function describeReport(report: ConnectionReport | null): string {
  if (!report) return "The test sends two fixed phrases and none of your text.";
  return report.callsTools
    ? "It answered, and it can call tools."
    : "It answered, but it cannot call tools. Rules will run the chat, and it will do the writing.";
}

function ModelTest({ entry }: { entry: ModelEntry }) {
  const [report, setReport] = useState<ConnectionReport | null>(null);
  const { run, pending, error } = useRequest();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function test() {
    running.current = new AbortController();
    const { signal } = running.current;
    setReport(null);
    try {
      setReport(await api<ConnectionReport>("/api/model/check", { method: "POST", json: requestOf(entry), signal }));
    } catch (cause) {
      if (!signal.aborted) throw cause;
    }
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <Button
          variant="outline"
          onClick={(event) =>
            pending ? running.current?.abort() : event.currentTarget.form?.reportValidity() && run(test)
          }
        >
          {pending ? "Stop the test" : "Test connection"}
        </Button>
        <p role="status" className="text-muted-foreground text-sm">
          {pending ? "Waiting for the model. Loading one can take a few minutes." : describeReport(report)}
        </p>
      </div>
      <RequestError title="The test failed" error={error} />
    </>
  );
}
