import { ApiError, api, mayPassLater } from "../api-client";
import type { ApplicationJson, DraftJson } from "../api-types";
import { finishDictating } from "../dictation/dictation";
import { keepLocalCopy } from "./draft-copies";
import { DraftSaver, type DraftServer, RETRY_DELAY_MS } from "./draft-saver";
import { hasCopies, listCopies, removeAllCopies, removeCopiesOf } from "./local-copies";

// Browsers refuse a request over 64 kB that is meant to outlive the page.
const MAX_KEEPALIVE_BYTES = 60_000;
// A save that hangs would hold up all later ones, and show as "Saving…" for good.
const SAVE_TIMEOUT_MS = 30_000;

const savers = new Map<string, DraftSaver>();
const listeners = new Set<() => void>();

const serverFor = ({ id, applicationId }: Pick<DraftJson, "id" | "applicationId">): DraftServer => ({
  save(json) {
    const keepalive = new Blob([JSON.stringify(json)]).size <= MAX_KEEPALIVE_BYTES;
    const signal = AbortSignal.timeout(SAVE_TIMEOUT_MS);
    return api<DraftJson>(`/api/drafts/${id}`, { method: "PUT", json, keepalive, signal });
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
  const open = savers.get(draft.id);
  if (open) return open;
  const saver = new DraftSaver(draft, serverFor(draft));
  savers.set(draft.id, saver);
  keepLocalCopy(saver);
  saver.subscribe(announce);
  // This may run while React renders, when nothing else may be updated.
  queueMicrotask(announce);
  return saver;
}

function announce(): void {
  for (const listener of listeners) listener();
}

export function watchDrafts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** An application, other than the given one, with an edit that failed to save. */
export const findUnsavedApplication = (except: string | null): string | null =>
  [...savers.values()]
    .map((saver) => saver.getState())
    .find(({ stored, status }) => stored.applicationId !== except && !["saved", "saving"].includes(status.name))?.stored
    .applicationId ?? null;

/** Takes up the edits that earlier pages left in this browser, whether or not the user opens their drafts. */
export async function resumeDrafts(): Promise<void> {
  let again = false;
  for (const { id, applicationId } of listCopies("draft")) {
    if (savers.has(id) || !applicationId) continue;
    try {
      saverFor(await serverFor({ id, applicationId }).load());
    } catch (error) {
      if (error instanceof ApiError && error.code === "not-found") removeCopiesOf(applicationId);
      again ||= mayPassLater(error);
    }
  }
  if (again) setTimeout(resumeDrafts, RETRY_DELAY_MS);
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
  removeCopiesOf(applicationId);
  announce();
}

/** False when some text is still only in this browser. */
export async function saveEverything(): Promise<boolean> {
  const saved = await Promise.all([...savers.values()].map((saver) => saver.flush()));
  return saved.every(Boolean) && !hasCopies();
}

/** For when the user leaves this browser. Load a new page next. */
export function discardUnsaved(): void {
  savers.clear();
  removeAllCopies();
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
