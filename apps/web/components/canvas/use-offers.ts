import type { KeepingView } from "@sincerely/ai/keeping";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { mutate } from "swr";
import { recheckApplications } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import { useRequest } from "../shell/use-request";

/** What one approval offers to keep. It is read once, so key the component by the approval. */
export function useOffers(draftId: string) {
  const [view, setView] = useState<KeepingView | null>(null);
  const [chosen, setChosen] = useState<string[] | null>(null);
  const loading = useRequest();
  const saving = useRequest();
  const lastSave = useRef<Promise<unknown>>(Promise.resolve());

  const load = () => loading.run(async () => setView(await api<KeepingView>(`/api/drafts/${draftId}/wordings`)));
  const start = useEffectEvent(() => void load());
  useEffect(() => start(), []);

  const offers = view?.offers ?? [];
  const kept = offers.filter(({ isKept }) => isKept).map(({ id }) => id);
  const ticked = chosen ?? (kept.length > 0 ? kept : offers.filter(({ doubt }) => !doubt).map(({ id }) => id));

  /** Each save names all that is to be kept, so they go one at a time. */
  function save(ids: string[]) {
    setChosen(ids);
    const request = lastSave.current.then(async () => {
      setView(await api<KeepingView>(`/api/drafts/${draftId}/wordings`, { method: "PUT", json: { ids } }));
      // A new fact is one more that drafts are checked against.
      void Promise.all([mutate("/api/profile"), recheckApplications()]);
    });
    lastSave.current = request.catch(() => {});
    void saving.run(() => request);
  }

  /** Once something is kept, a tick takes effect by itself. */
  function toggle(id: string) {
    const ids = ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id];
    if (kept.length > 0 || saving.pending) save(ids);
    else setChosen(ids);
  }

  return { view, ticked, kept, toggle, keep: () => save(ticked), saving, loadError: loading.error, load };
}
