import type { PulledModelView } from "@sincerely/models/downloads";
import useSWR from "swr";
import { api, fetchOk } from "@/lib/api-client";

const POLL_MS = 1_000;

export const isDownloading = ({ download }: PulledModelView): boolean => download?.error === null;

export const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** The local models, for the owner alone. The server does the downloading, so every page and tab sees the same. */
export function useLocalModels() {
  const {
    data: models,
    error,
    mutate,
  } = useSWR("/api/local-models", api<PulledModelView[]>, {
    refreshInterval: (latest) => (latest?.some(isDownloading) ? POLL_MS : 0),
    dedupingInterval: POLL_MS / 2,
  });
  return {
    models,
    error,
    reload: () => mutate(),
    async start({ name }: PulledModelView) {
      const response = await fetchOk(`/api/local-models/${name}`, { method: "POST" });
      await response.body?.cancel();
      await mutate();
    },
    async stop({ name }: PulledModelView) {
      await api(`/api/local-models/${name}`, { method: "DELETE" });
      await mutate();
    },
  };
}
