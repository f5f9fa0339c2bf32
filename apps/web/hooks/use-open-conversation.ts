import { usePathname } from "next/navigation";
import { useCallback, useState } from "react";

type OpenConversation = {
  /** Changes when the user opens another conversation, but not when this one becomes an application. */
  key: number;
  applicationId: string | null;
  addressedId: string | null;
};

export function useOpenConversation() {
  const addressedId = /^\/applications\/([^/]+)/.exec(usePathname())?.[1] ?? null;
  const [open, setOpen] = useState<OpenConversation>({ key: 0, applicationId: addressedId, addressedId });

  if (open.addressedId !== addressedId) {
    const key = open.applicationId === addressedId ? open.key : open.key + 1;
    setOpen({ key, applicationId: addressedId, addressedId });
  }

  const moveTo = useCallback((applicationId: string) => {
    setOpen((current) => ({ ...current, applicationId }));
    const path = `/applications/${applicationId}`;
    if (window.location.pathname !== path) window.history.pushState(null, "", path);
  }, []);

  return { key: open.key, applicationId: open.applicationId, moveTo };
}
