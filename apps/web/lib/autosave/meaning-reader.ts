import type { DraftJson } from "../api-types";
import type { DraftSaver, SaverState } from "./draft-saver";

/** Counted from the save. A call to a connected model may cost money, so it waits until the typing has really stopped. */
export const PAUSE_MS = { models: 0, judge: 2500 };
// After this many in a row, an edit is no longer a reason to ask again.
export const MAX_FAILURES = 3;

/** `error` is null when the server answered and its reader did not. */
export type ReadingFailure = { error: unknown };

/** `unchecked`: nothing here can read it. */
export type MeaningState = "read" | "reading" | "unsaved" | "failed" | "unchecked";

const awaitsReading = ({ reading, check }: DraftJson): boolean => reading !== null && check.meaning.unread > 0;

/** How far the text that the user sees has been read for meaning. */
export function meaningStateOf({ stored, content, status }: SaverState, failure: ReadingFailure | null): MeaningState {
  const { by, unread } = stored.check.meaning;
  if (failure) return "failed";
  if (stored.reading && content.text !== stored.text) return status.name === "saving" ? "reading" : "unsaved";
  if (awaitsReading(stored)) return "reading";
  return by && unread === 0 ? "read" : "unchecked";
}

/** Has a draft's unread sentences read after each save, one request at a time. Its saver never waits for it. */
export class MeaningReader {
  readonly #saver: DraftSaver;
  readonly #check: () => Promise<DraftJson>;
  readonly #listeners = new Set<() => void>();
  #watched = false;
  #asking = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** `revision` is the one that it would be useless to ask about again. */
  #failure: (ReadingFailure & { inARow: number; revision: number | null }) | null = null;

  constructor(saver: DraftSaver, check: () => Promise<DraftJson>) {
    this.#saver = saver;
    this.#check = check;
    saver.subscribe(() => this.#update());
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Why it has stopped with sentences unread, if it has. */
  getFailure = (): ReadingFailure | null => {
    const { stored } = this.#saver.getState();
    const failure = this.#failure;
    const holds = failure && (failure.revision === stored.revision || failure.inARow >= MAX_FAILURES);
    return holds && awaitsReading(stored) ? failure : null;
  };

  /** Reads until the returned function is called. The user may have mended a fault while they were away. */
  watch(): () => void {
    this.#watched = true;
    this.#failure = null;
    this.#update();
    return () => {
      this.#watched = false;
      this.#update();
    };
  }

  retry(): void {
    this.#failure = null;
    this.#update(0);
  }

  #update(pause?: number): void {
    clearTimeout(this.#timer);
    const { stored, status } = this.#saver.getState();
    const isFree = this.#watched && !this.#asking && status.name === "saved" && !this.getFailure();
    if (isFree && stored.reading && awaitsReading(stored))
      this.#timer = setTimeout(() => this.#read(stored), pause ?? PAUSE_MS[stored.reading]);
    for (const listener of this.#listeners) listener();
  }

  async #read(asked: DraftJson): Promise<void> {
    this.#asking = true;
    try {
      const reply = await this.#check();
      // A reply about newer text does not say whether the reader failed.
      if (reply.check.meaning.unread < asked.check.meaning.unread) this.#failure = null;
      else if (reply.revision === asked.revision) this.#fail(asked, null);
      await this.#saver.receive(reply);
    } catch (error) {
      this.#fail(asked, error);
    }
    this.#asking = false;
    this.#update();
  }

  #fail(asked: DraftJson, error: unknown): void {
    // Facts that changed meanwhile leave the same text unread, through no fault of the reader's.
    const revision = this.#saver.getState().stored === asked ? asked.revision : null;
    this.#failure = { error, revision, inARow: (this.#failure?.inARow ?? 0) + 1 };
  }
}
