"use client";

import type { PulledModelView } from "@sincerely/models/downloads";
import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { DownloadProgress } from "@/components/shell/download-progress";
import { ErrorText } from "@/components/shell/error-text";
import { Loading } from "@/components/shell/loading";
import { RequestError } from "@/components/shell/request-error";
import { TitledCard } from "@/components/shell/titled-card";
import { useRequest } from "@/components/shell/use-request";
import { isDownloading, megabytes, useLocalModels } from "@/hooks/use-local-models";

export function LocalModelsCard() {
  const { models, error, reload } = useLocalModels();
  const { host = "the model hub", runtimeFault } = models?.[0] ?? {};
  return (
    <TitledCard
      title="Local models"
      description={`Optional. Each is downloaded once from ${host}, when you ask, and then runs where Sincerely does. None of your text is sent anywhere.`}
    >
      {runtimeFault && (
        <p className="text-sm">
          <ErrorText error={new Error(runtimeFault)} />
        </p>
      )}
      {models ? (
        models.map((model) => <ModelRow key={model.name} model={model} />)
      ) : (
        <Loading what="the local models" error={error} onRetry={reload} />
      )}
    </TitledCard>
  );
}

function ModelRow({ model }: { model: PulledModelView }) {
  const { start, stop } = useLocalModels();
  const { run, error } = useRequest();
  const downloading = isDownloading(model);
  const fault = model.download?.error ?? model.fault;
  const inUse = model.ready && !model.download;
  const size = `${megabytes(model.bytes)} MB`;
  const offer = error || fault ? "Try again" : `Download (${size})`;
  return (
    <section aria-label={model.title} className="grid gap-2 border-t pt-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-medium text-sm">{model.title}</h3>
        {inUse && <Badge>In use</Badge>}
      </div>
      <p className="text-sm">{model.purpose}</p>
      <p className="wrap-anywhere text-muted-foreground text-xs">
        Model: {model.repository}, {size}
      </p>
      {downloading && <DownloadProgress model={model} />}
      {!inUse && !model.runtimeFault && (
        <>
          <RequestError title="It is not in use" error={error ?? (fault && !downloading && new Error(fault))} />
          <Button variant="outline" className="w-fit" onClick={() => run(() => (downloading ? stop : start)(model))}>
            {downloading ? "Stop" : offer}
          </Button>
        </>
      )}
    </section>
  );
}
