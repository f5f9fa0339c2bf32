import type { Preferences } from "@sincerely/db";
import useSWR, { mutate } from "swr";
import { api } from "@/lib/api-client";
import { recheckApplications } from "./use-application";

const PATH = "/api/user/preferences";

export function usePreferences() {
  const { data: preferences, error, mutate: reload } = useSWR(PATH, api<Preferences>);
  /** Shows the change at once, and takes it back if it is refused. */
  const change = (json: Partial<Preferences>) =>
    reload(api<Preferences>(PATH, { method: "PATCH", json }), {
      optimisticData: preferences && { ...preferences, ...json },
      revalidate: false,
    });
  return { preferences, error, reload: () => reload(), change };
}

let lastAddition: Promise<unknown> = Promise.resolve();

/** The list is saved whole, so words go in one at a time, each onto the list as the server has it. */
export async function addToDictionary(word: string): Promise<void> {
  const addition = lastAddition.then(async () => {
    const dictionary = [...new Set([...(await api<Preferences>(PATH)).dictionary, word])];
    await mutate(PATH, await api(PATH, { method: "PATCH", json: { dictionary } }), { revalidate: false });
  });
  lastAddition = addition.catch(() => {});
  await addition;
  await recheckApplications();
}
