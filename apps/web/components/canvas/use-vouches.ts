import type { Vouch } from "@sincerely/core";
import { useState } from "react";
import { mutate } from "swr";
import { refreshApplication } from "@/hooks/use-application";
import { api } from "@/lib/api-client";
import type { DraftJson } from "@/lib/api-types";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import type { Quoted } from "../editor/problem-marks";
import { useRequest } from "../shell/use-request";

const NOT_SAVED = "Your latest edits could not be saved, so that was not noted. Choose it again once they are.";

/** The user's word for a draft's claims, given one claim at a time and taken back the same way. */
export function useVouches(saver: DraftSaver) {
  const { run, pending, error } = useRequest();
  const [latest, setLatest] = useState<Vouch | null>(null);
  const { id, applicationId } = saver.getState().stored;

  async function show(draft: DraftJson) {
    await saver.receive(draft);
    // The facts may have changed with it, and so may what the other drafts can claim.
    void mutate("/api/profile");
    void refreshApplication(applicationId);
  }

  async function give({ start, end, quote }: Quoted) {
    // The server finds the claim by its place in the saved text.
    if (!(await saver.flush())) throw new Error(NOT_SAVED);
    const draft = await api<DraftJson>(`/api/drafts/${id}/vouch`, { method: "POST", json: { start, end, quote } });
    await show(draft);
    setLatest(draft.vouched.findLast(({ words }) => words === quote) ?? null);
  }

  async function takeBack(vouch: Vouch) {
    await show(await api<DraftJson>(`/api/drafts/${id}/vouch`, { method: "DELETE", json: vouch }));
    setLatest(null);
  }

  return {
    /** The one just given, until the user types on. */
    latest,
    error,
    give: (claim: Quoted) => void (pending || run(() => give(claim))),
    takeBack: (vouch: Vouch) => void (pending || run(() => takeBack(vouch))),
    forgetLatest: () => setLatest(null),
  };
}
