import { SAVE_DELAY_MS } from "@/lib/autosave/draft-saver";

export type SaveState = { name: "saved" | "saving" } | { name: "failed"; error: unknown };

/** Saves the newest value after a pause, one request at a time. A value that failed waits for the next flush. */
export function createSaveQueue<Value extends object>(
  save: (value: Value) => Promise<void>,
  report: (state: SaveState) => void,
) {
  let unsaved: Value | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve(true);

  async function send(): Promise<boolean> {
    const sending = unsaved;
    if (!sending) return true;
    try {
      await save(sending);
    } catch (error) {
      report({ name: "failed", error });
      return false;
    }
    if (unsaved === sending) clear();
    return true;
  }

  /** Saves now. False when the value is still not on the server. */
  function flush(): Promise<boolean> {
    clearTimeout(timer);
    turn = turn.then(send);
    return turn;
  }

  function push(value: Value): void {
    unsaved = value;
    report({ name: "saving" });
    clearTimeout(timer);
    timer = setTimeout(flush, SAVE_DELAY_MS);
  }

  function clear(): void {
    unsaved = null;
    report({ name: "saved" });
  }

  return { push, flush, clear, isIdle: () => unsaved === null };
}
