"use client";

import { useLayoutEffect } from "react";
import { keepCopiesFor } from "@/lib/autosave/local-copies";
import { resumeDrafts } from "@/lib/autosave/open-drafts";

/** Tells the page whose unsaved text it keeps, and saves what is left of theirs. It draws nothing. */
export function UnsavedText({ userId }: { userId: string }) {
  // Before the effects of the components that look for a copy.
  useLayoutEffect(() => {
    keepCopiesFor(userId);
    void resumeDrafts();
  }, [userId]);
  return null;
}
