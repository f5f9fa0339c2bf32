import { useEffect } from "react";

/** Asks before the tab is closed or reloaded, and before a link within the app is followed. */
export function useLeaveWarning({ onUnload, onLink }: { onUnload: boolean; onLink: boolean }): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    if (onUnload) window.addEventListener("beforeunload", (event) => event.preventDefault(), options);
    if (onLink) document.addEventListener("click", confirmLeaving, options);
    return () => listening.abort();
  }, [onUnload, onLink]);
}

function confirmLeaving(event: MouseEvent): void {
  const leaves = event.target instanceof Element && event.target.closest("a[href]:not([target]), [data-leaves-page]");
  if (!leaves || window.confirm("Something that you typed here is not saved. Leave anyway?")) return;
  event.preventDefault();
  event.stopPropagation();
}
