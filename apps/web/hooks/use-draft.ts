import { useEffect, useState, useSyncExternalStore } from "react";
import type { DraftJson } from "@/lib/api-types";
import { saverFor } from "@/lib/autosave/open-drafts";

/** A draft as the user is editing it. Key the calling component by the draft's id. */
export function useDraft(draft: DraftJson) {
  const [saver] = useState(() => saverFor(draft));
  const state = useSyncExternalStore(saver.subscribe, saver.getState);
  useEffect(() => void saver.receive(draft), [saver, draft]);
  useEffect(() => () => void saver.flush(), [saver]);
  return { saver, ...state };
}
