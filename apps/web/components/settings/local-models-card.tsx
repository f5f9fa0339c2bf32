"use client";

import type { DownloadProgress, LocalModelView } from "@sincerely/models/downloads";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { useRef, useState } from "react";
import useSWR from "swr";
import { Loading } from "@/components/shell/loading";
import { RequestError } from "@/components/shell/request-error";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { api, fetchOk } from "@/lib/api-client";
import { readProgress } from "@/lib/read-progress";

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

export function LocalModelsCard() {
  const { data: models, error, mutate } = useSWR("/api/local-models", api<LocalModelView[]>);
  return (
    <TitledCard
      title="Local models"
      description="Optional. Each is downloaded once from huggingface.co, when you ask, and then runs where Sincerely does. None of your text is sent anywhere."
    >
      {models ? (
        models.map((model) => <ModelRow key={model.name} model={model} onChange={() => mutate()} />)
      ) : (
        <Loading what="the local models" error={error} onRetry={mutate} />
      )}
    </TitledCard>
  );
}

function ModelRow({ model, onChange }: { model: LocalModelView; onChange: () => Promise<unknown> }) {
  const { run, pending, error } = useRequest();
  const [bytes, setBytes] = useState(0);
  const running = useRef<AbortController>(null);

  async function pull() {
    running.current = new AbortController();
    const { signal } = running.current;
    setBytes(0);
    try {
      const response = await fetchOk(`/api/local-models/${model.name}`, { method: "POST", signal });
      await readProgress(response, (progress: DownloadProgress) => setBytes(progress.bytes));
    } catch (cause) {
      if (!signal.aborted) throw cause;
    }
    await onChange();
  }

  const size = `${megabytes(model.bytes)} MB`;
  const start = error || model.fault ? "Try again" : `Download (${size})`;
  return (
    <section aria-label={model.title} className="grid gap-2 border-t pt-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-medium text-sm">{model.title}</h3>
        <div role="status">{model.ready && <Badge>In use</Badge>}</div>
      </div>
      <p className="text-sm">{model.purpose}</p>
      <p className="wrap-anywhere text-muted-foreground text-xs">Model: {model.repository}</p>
      {pending ? (
        <label className="grid gap-1 text-sm tabular-nums">
          {bytes < model.bytes ? `Downloaded ${megabytes(bytes)} of ${size}` : "Loading the model"}
          <progress className="h-2 w-full accent-primary" value={bytes} max={model.bytes} />
        </label>
      ) : (
        !model.ready && (
          <RequestError title="It is not in use" error={error ?? (model.fault && new Error(model.fault))} />
        )
      )}
      {!model.ready && (
        <Button variant="outline" className="w-fit" onClick={() => (pending ? running.current?.abort() : run(pull))}>
          {pending ? "Stop" : start}
        </Button>
      )}
    </section>
  );
}
