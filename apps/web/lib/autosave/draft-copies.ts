import type { DraftSaver, UnsavedEdit } from "./draft-saver";
import { listCopies, ownKey, readCopy, removeCopy, writeCopy } from "./local-copies";

export const hasLocalCopy = (saver: DraftSaver): boolean =>
  readCopy(ownKey("draft", saver.getState().stored.id)) !== null;

/**
 * Mirrors a saver's unsaved edit in the browser, and hands it those that other pages have left, one at a time. Such a
 * page may still be open. Then both save the same text, which the server stores once.
 */
export function keepLocalCopy(saver: DraftSaver): void {
  const { id, applicationId } = saver.getState().stored;
  const left = listCopies("draft").filter((copy) => copy.id === id);
  let written = "null";

  function takeNext(): void {
    while (saver.getState().status.name === "saved" && left.length > 0) {
      const copy = readCopy<UnsavedEdit>(left.shift()?.key ?? "");
      if (!copy) continue;
      saver.recover(copy.value);
      if (hasLocalCopy(saver) || !saver.unsaved()) removeCopy(copy.key);
    }
  }

  saver.subscribe(() => {
    const value = saver.unsaved();
    const json = JSON.stringify(value);
    // A mere retry must not bring back a copy that signing out in another tab has removed.
    if (json === written) return;
    written = json;
    if (value && writeCopy("draft", { id, applicationId, value })) return;
    // One that could not be renewed would pass for the latest text.
    removeCopy(ownKey("draft", id));
    // Not at once: the saver may be between two steps, as when it restores a version.
    if (!value && left.length > 0) setTimeout(takeNext);
  });
  takeNext();
}
