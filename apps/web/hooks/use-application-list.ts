import { mutate } from "swr";
import useSWRInfinite, { unstable_serialize } from "swr/infinite";
import { api } from "@/lib/api-client";
import type { ApplicationListJson } from "@/lib/api-types";

const pagePath = (_index: number, previous: ApplicationListJson | null) =>
  previous?.nextOffset === null ? null : `/api/applications?offset=${previous?.nextOffset ?? 0}`;

export function useApplicationList() {
  const list = useSWRInfinite<ApplicationListJson, Error>(pagePath, api, { revalidateAll: true });
  return {
    applications: list.data?.flatMap((page) => page.applications),
    error: list.error,
    hasMore: typeof list.data?.at(-1)?.nextOffset === "number",
    loadMore: () => list.setSize(list.size + 1),
  };
}

export const refreshApplicationList = () => mutate(unstable_serialize(pagePath));
