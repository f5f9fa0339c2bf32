import { ApiError, api } from "../api-client";
import type { ApplicationJson, DraftJson } from "../api-types";
import { finishDictating } from "../dictation/dictation";
import { DraftSaver, type DraftServer } from "./draft-saver";

// Browsers refuse a request over 64 kB that is meant to outlive the page.
const MAX_KEEPALIVE_BYTES = 60_000;

const savers = new Map<string, DraftSaver>();

const serverFor = ({ id, applicationId }: DraftJson): DraftServer => ({
  save(json) {
    const keepalive = new Blob([JSON.stringify(json)]).size <= MAX_KEEPALIVE_BYTES;
    return api<DraftJson>(`/api/drafts/${id}`, { method: "PUT", json, keepalive });
  },
  async load() {
    const { drafts } = await api<ApplicationJson>(`/api/applications/${applicationId}`);
    const draft = drafts.find((candidate) => candidate.id === id);
    if (!draft) throw new ApiError(404, "not-found", "This draft was deleted. Copy your text to keep it.");
    return draft;
  },
});

/** The one saver that this tab has for a draft. */
export function saverFor(draft: DraftJson): DraftSaver {
  if (savers.size === 0) saveOnLeaving();
  const saver = savers.get(draft.id) ?? new DraftSaver(draft, serverFor(draft));
  savers.set(draft.id, saver);
  return saver;
}

const saversOf = (applicationId: string) =>
  [...savers.values()].filter((saver) => saver.getState().stored.applicationId === applicationId);

/** False when an edit to one of the application's drafts could not be saved. */
export async function flushDrafts(applicationId: string): Promise<boolean> {
  await finishDictating("draft");
  return (await Promise.all(saversOf(applicationId).map((saver) => saver.flush()))).every(Boolean);
}

export function forgetDrafts(applicationId: string): void {
  for (const saver of saversOf(applicationId)) savers.delete(saver.getState().stored.id);
}

function flushAll(): void {
  for (const saver of savers.values()) void saver.flush();
}

function warnIfUnsaved(event: BeforeUnloadEvent): void {
  flushAll();
  if ([...savers.values()].some((saver) => saver.getState().status.name !== "saved")) event.preventDefault();
}

function saveOnLeaving(): void {
  document.addEventListener("visibilitychange", flushAll);
  window.addEventListener("online", flushAll);
  window.addEventListener("beforeunload", warnIfUnsaved);
}
