import type { Answers } from "@sincerely/core";
import type { PlanEdit } from "@sincerely/workspace";
import useSWR, { mutate } from "swr";
import { type ApiError, api } from "@/lib/api-client";
import type { ApplicationJson, DraftJson, PlanOutcomeJson } from "@/lib/api-types";
import { flushDrafts } from "@/lib/autosave/open-drafts";
import { refreshApplicationList } from "./use-application-list";

const NOT_SAVED = "Your latest edits could not be saved, and this would replace them. Close this to see why.";
const LETTER_NOT_SAVED =
  "Your latest edits to a draft are not saved yet, so the plan was not changed. Check the draft first.";
const NOT_READ = "The reading models did not answer.";

export const useApplication = (id: string | null) =>
  useSWR<ApplicationJson, ApiError>(id ? `/api/applications/${id}` : null, api, {
    shouldRetryOnError: (error) => error.status !== 404,
    // Profile may have changed its facts, however short the visit there was.
    dedupingInterval: 0,
  });

/** Settles once the page shows what the server has. After a failed read it keeps what it had. */
export async function refreshApplication(id: string): Promise<void> {
  const path = `/api/applications/${id}`;
  await mutate(path, api<ApplicationJson>(path), { revalidate: false, throwOnError: false });
}

export async function changeApplication(
  id: string,
  json: Record<string, string | null> | { answers: Answers },
): Promise<void> {
  const saved = await api<ApplicationJson>(`/api/applications/${id}`, { method: "PATCH", json });
  await mutate(`/api/applications/${id}`, saved, { revalidate: false });
  void refreshApplicationList();
}

/** The server decides by the saved letter whether it may be rewritten, so unsaved typing goes first. */
export async function editPlan(id: string, json: PlanEdit): Promise<PlanOutcomeJson> {
  if (!(await flushDrafts(id))) throw new Error(LETTER_NOT_SAVED);
  const outcome = await api<PlanOutcomeJson>(`/api/applications/${id}/plan`, { method: "POST", json });
  await mutate(`/api/applications/${id}`, outcome.application, { revalidate: false });
  if (json.type === "have" || json.type === "story") void mutate("/api/profile");
  return outcome;
}

// The server reads for half a minute at a time.
const MAX_READINGS = 6;

/** Has the post's requirements held against the user's facts by meaning. */
export async function readRequirements(id: string): Promise<void> {
  for (let reading = 0; reading < MAX_READINGS; reading++) {
    const read = await api<ApplicationJson>(`/api/applications/${id}/read`, { method: "POST" });
    if (read.requirementsRead === "words") throw new Error(NOT_READ);
    await mutate(`/api/applications/${id}`, read, { revalidate: false });
    if (read.requirementsRead === "meaning") return;
  }
  throw new Error("The reading models are slow here, and have read only some of the lines so far.");
}

/** Starts a draft from an earlier one or from pasted text, and gives its id. */
export async function startDraftFrom(id: string, json: { fromDraftId: string } | { text: string }): Promise<string> {
  if (!(await flushDrafts(id))) throw new Error(NOT_SAVED);
  const draft = await api<DraftJson>(`/api/applications/${id}/drafts`, { method: "POST", json });
  await refreshApplication(id);
  return draft.id;
}

/** Saves a fact in the user's words. Settles once the open application has been checked against it. */
export async function saveFact(text: string): Promise<void> {
  await api("/api/notes", { method: "POST", json: { text } });
  await Promise.all([mutate("/api/profile"), recheckApplications()]);
}

export async function correctFact(draftId: string, correction: { text: string; replaces: string }): Promise<void> {
  await api(`/api/drafts/${draftId}/facts`, { method: "PUT", json: correction });
  await Promise.all([mutate("/api/profile"), recheckApplications()]);
}

export const recheckApplications = () =>
  mutate((key) => typeof key === "string" && key.startsWith("/api/applications/"));
