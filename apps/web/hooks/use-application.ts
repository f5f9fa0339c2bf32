import useSWR, { mutate } from "swr";
import { type ApiError, api } from "@/lib/api-client";
import type { ApplicationJson } from "@/lib/api-types";

export const useApplication = (id: string | null) =>
  useSWR<ApplicationJson, ApiError>(id ? `/api/applications/${id}` : null, api, {
    shouldRetryOnError: (error) => error.status !== 404,
  });

/** Settles once the page shows what the server has. After a failed read it keeps what it had. */
export async function refreshApplication(id: string): Promise<void> {
  const path = `/api/applications/${id}`;
  await mutate(path, api<ApplicationJson>(path), { revalidate: false, throwOnError: false });
}
