import type { DictationState, Target, Trouble } from "./model";

export type Place = "chat" | "draft";

const IDLE: DictationState = { phase: "idle", origin: null, level: 0, trouble: null };
const NOT_LOADED = "Dictation could not be loaded. Check that Sincerely is running, then reload the page.";

/** The one that has, or last had, the page's microphone. */
let latest: Dictation | null = null;

/** Settles once all that was said into a place of this kind is in it. */
export const finishDictating = async (place: Place) => latest?.place === place && latest.stop();

/** One microphone button's state. The work itself is loaded at the first press. */
export class Dictation {
  #state = IDLE;
  #run: { stop: AbortController; abandon: AbortController } | null = null;
  #done: Promise<void> = Promise.resolve();
  readonly #listeners = new Set<() => void>();
  readonly place: Place;

  constructor(place: Place) {
    this.place = place;
  }

  getState = (): DictationState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  start(openTarget: () => Promise<Target>): void {
    if (this.#run) return;
    const run = { stop: new AbortController(), abandon: new AbortController() };
    const onChange = (change: Partial<DictationState>) => this.#run === run && this.#set(change);
    const controls = { stop: run.stop.signal, abandon: run.abandon.signal, onChange };
    const earlier = latest?.stop();
    latest = this;
    this.#run = run;
    this.#set({ ...IDLE, phase: "starting" });
    this.#watchPage(run.abandon.signal);

    const taken = Promise.all([import("./run-take"), openTarget(), earlier])
      .then(([{ runTake }, target]) => runTake(target, controls))
      .catch((): Trouble => ({ error: new Error(NOT_LOADED) }))
      .then((trouble) => this.#run === run && this.#end(trouble));
    // A question about the microphone may stay open for good, so giving up does not wait for the take.
    const ended = new Promise((resolve) => run.abandon.signal.addEventListener("abort", resolve));
    this.#done = Promise.race([taken, ended])
      .then(() => earlier)
      .then(() => {});
  }

  /** Releases the microphone. Settles when the last words have landed. */
  stop = (): Promise<void> => {
    if (this.#state.phase === "starting") this.abandon();
    this.#run?.stop.abort();
    return this.#done;
  };

  abandon = (): void => this.#end(this.#state.trouble);

  dismiss = (): void => this.#set({ trouble: null });

  #end(trouble: Trouble | null): void {
    const run = this.#run;
    this.#run = null;
    run?.stop.abort();
    run?.abandon.abort();
    this.#set({ ...IDLE, trouble });
  }

  #watchPage(signal: AbortSignal): void {
    const warn = (event: Event) => {
      if (this.#state.phase !== "starting") event.preventDefault();
      void this.stop();
    };
    window.addEventListener("keydown", ({ key }) => key === "Escape" && this.stop(), { signal, capture: true });
    window.addEventListener("beforeunload", warn, { signal });
    window.addEventListener("pagehide", this.abandon, { signal });
  }

  #set(change: Partial<DictationState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
