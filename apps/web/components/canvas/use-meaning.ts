import { useEffect, useSyncExternalStore } from "react";
import { api } from "@/lib/api-client";
import type { DraftJson } from "@/lib/api-types";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import { MeaningReader, meaningStateOf } from "@/lib/autosave/meaning-reader";

// Time for a slow model on the user's own machine. A request that hangs would hold up all later ones.
const CHECK_TIMEOUT_MS = 300_000;

// A reader lasts as long as its saver, so that coming back to a draft starts no second request.
const readers = new WeakMap<DraftSaver, MeaningReader>();

function readerFor(saver: DraftSaver): MeaningReader {
  const { id } = saver.getState().stored;
  const check = () =>
    api<DraftJson>(`/api/drafts/${id}/check`, { method: "POST", signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) });
  const reader = readers.get(saver) ?? new MeaningReader(saver, check);
  readers.set(saver, reader);
  return reader;
}

/** Keeps a draft read for meaning while it is in view. */
export function useMeaning(saver: DraftSaver, inView: boolean) {
  const reader = readerFor(saver);
  const failure = useSyncExternalStore(reader.subscribe, reader.getFailure);
  useEffect(() => (inView ? reader.watch() : undefined), [reader, inView]);
  return { state: meaningStateOf(saver.getState(), failure), error: failure?.error, retry: () => reader.retry() };
}
