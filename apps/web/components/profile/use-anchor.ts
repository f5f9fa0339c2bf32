import { useEffect, useRef } from "react";

/** Focuses a card that the page's address names. Its content loads after the page, too late for the browser to. */
export function useAnchor(anchor: string, isLoaded: boolean) {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isLoaded && window.location.hash === `#${anchor}`) card.current?.focus();
  }, [isLoaded, anchor]);
  return card;
}
