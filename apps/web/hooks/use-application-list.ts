import { useEffect } from "react";
import useSWRInfinite from "swr/infinite";
import { api } from "@/lib/api-client";
import type { ApplicationListJson } from "@/lib/api-types";

/** An empty field lets everything through. */
export type ApplicationFilter = { search: string; status: string };

// The sidebar and the drawer each have a list, and a filter of their own.
const reloaders = new Set<() => Promise<unknown>>();

export function useApplicationList(filter: ApplicationFilter) {
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value)).toString();
  const { data, error, size, setSize, mutate } = useSWRInfinite<ApplicationListJson, Error>(
    (_index, previous: ApplicationListJson | null) =>
      previous?.nextOffset === null ? null : `/api/applications?offset=${previous?.nextOffset ?? 0}&${query}`,
    api,
    { revalidateAll: true, keepPreviousData: true, dedupingInterval: 0 },
  );
  useEffect(() => {
    reloaders.add(mutate);
    return () => void reloaders.delete(mutate);
  }, [mutate]);

  return {
    applications: data?.flatMap((page) => page.applications),
    error,
    filtered: query !== "",
    hasMore: typeof data?.at(-1)?.nextOffset === "number",
    loadMore: () => setSize(size + 1),
  };
}

export const refreshApplicationList = () => Promise.all([...reloaders].map((reload) => reload()));
