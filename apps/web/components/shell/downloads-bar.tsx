"use client";

import type { PulledModelView } from "@sincerely/models/downloads";
import { Button } from "@sincerely/ui/button";
import { useEffect, useState } from "react";
import { mutate } from "swr";
import { isDownloading, useLocalModels } from "@/hooks/use-local-models";
import { DownloadProgress } from "./download-progress";
import { ErrorText } from "./error-text";
import { useRequest } from "./use-request";

/** Tops every page of the owner's, and takes no room while nothing is being downloaded. */
export function DownloadsBar() {
  const { models = [] } = useLocalModels();
  // Those whose download this page has seen, and whose end it has therefore to tell.
  const [watched, setWatched] = useState<string[]>([]);
  const begun = models.filter(({ name, download }) => download && !watched.includes(name));
  if (begun.length > 0) setWatched([...watched, ...begun.map(({ name }) => name)]);
  const shown = models.filter(({ name, download, ready }) => download || (ready && watched.includes(name)));

  return (
    <aside aria-label="Downloads" className="shrink-0">
      <p role="status" className="sr-only">
        {shown.map(newsOf).join(" ")}
      </p>
      {shown.map((model) => (
        <Row key={model.name} model={model} onRead={() => setWatched(watched.filter((name) => name !== model.name))} />
      ))}
    </aside>
  );
}

function newsOf({ title, download }: PulledModelView): string {
  if (!download) return `“${title}” is ready.`;
  return download.error ? `“${title}” is not set up. ${download.error}` : `Downloading “${title}”`;
}

function Row({ model, onRead }: { model: PulledModelView; onRead: () => void }) {
  const { start, stop } = useLocalModels();
  const { run, error } = useRequest();
  const { download } = model;

  const isDone = !download;
  useEffect(() => {
    // What is on the page was worked out without the model.
    if (isDone) void mutate((key) => typeof key === "string" && key.startsWith("/api/applications/"));
  }, [isDone]);

  return (
    <div className="border-b bg-muted px-4 py-1 text-sm">
      <div className="mx-auto flex max-w-[46rem] flex-wrap items-center gap-x-2">
        <div className="flex min-w-48 flex-1 flex-wrap items-center gap-x-4">
          <p aria-hidden className="wrap-anywhere">
            <ErrorText error={new Error(newsOf(model))} />
          </p>
          {isDownloading(model) && <DownloadProgress model={model} />}
          {error !== null && (
            <p role="alert" className="w-full text-destructive">
              <ErrorText error={error} />
            </p>
          )}
        </div>
        <div className="flex gap-2">
          {download?.error && (
            <Button size="sm" variant="outline" onClick={() => run(() => start(model))}>
              Try again
            </Button>
          )}
          <Button size="sm" variant="ghost" onClick={isDone ? onRead : () => run(() => stop(model))}>
            {isDownloading(model) ? "Stop download" : "Dismiss"}
          </Button>
        </div>
      </div>
    </div>
  );
}
