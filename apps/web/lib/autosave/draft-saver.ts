import type { DraftContent } from "@sincerely/db";
import { ApiError, mayPassLater } from "../api-client";
import type { DraftJson, DraftSave } from "../api-types";

// Long enough to skip the pauses between words, short enough that little is at stake.
export const SAVE_DELAY_MS = 800;
export const RETRY_DELAY_MS = 4000;

export type SaveStatus =
  | { name: "saved" | "saving" }
  /** `answer` is what the server said, if it was reached. */
  | { name: "retrying"; answer: ApiError | null }
  | { name: "refused"; error: ApiError }
  | { name: "conflict"; theirs: DraftJson };

/** `stored` is the server's copy, and `content` what the user sees. */
export type SaverState = { stored: DraftJson; content: DraftContent; status: SaveStatus };
/** All that another saver needs to carry on. `sent` may have reached the server. */
export type UnsavedEdit = Pick<DraftSave, "baseRevision" | "cause"> & { content: DraftContent; sent: DraftContent[] };
export type DraftServer = { save: (change: DraftSave) => Promise<DraftJson>; load: () => Promise<DraftJson> };

const contentOf = ({ text, subject, origins }: DraftContent): DraftContent => ({ text, subject, origins });
const readsTheSame = (a: DraftContent, b: DraftContent) => a.text === b.text && a.subject === b.subject;

/** Keeps one draft saved, one request at a time. It outlives the editor, so leaving the draft drops nothing. */
export class DraftSaver {
  #state: SaverState;
  #cause: DraftSave["cause"] = "edited";
  /** Sent without an answer: the server may have stored any of them. */
  #unanswered: DraftContent[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #listeners = new Set<() => void>();
  readonly #server: DraftServer;

  constructor(stored: DraftJson, server: DraftServer) {
    this.#state = { stored, content: contentOf(stored), status: { name: "saved" } };
    this.#server = server;
  }

  getState = (): SaverState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  edit(change: Partial<DraftContent>): void {
    const { content, status } = this.#state;
    const held = status.name === "conflict" || status.name === "retrying";
    this.#set({ content: { ...content, ...change }, status: held ? status : { name: "saving" } });
    this.#saveIn(SAVE_DELAY_MS);
  }

  /** Null while the server has all that the user sees. */
  unsaved(): UnsavedEdit | null {
    const { stored, content, status } = this.#state;
    if (status.name === "saved") return null;
    // Had the first been stored, the later ones would have been refused.
    return { content, baseRevision: stored.revision, cause: this.#cause, sent: this.#unanswered.slice(0, 1) };
  }

  /** Carries on with an edit that an earlier page left. It still counts from the revision on which it was made. */
  recover({ content, baseRevision, cause, sent }: UnsavedEdit): void {
    const { stored } = this.#state;
    this.#cause = cause;
    this.#unanswered = sent;
    this.#set({ stored: { ...stored, revision: baseRevision }, content, status: { name: "saving" } });
    if (stored.revision > baseRevision) this.#meet(stored);
    else this.#saveIn(0);
  }

  /** Saves now. False when the user's text is still not on the server. */
  flush(): Promise<boolean> {
    return this.#inTurn(() => this.#save());
  }

  /** Takes in a copy read from the server, which may be older or newer than this one. */
  receive(draft: DraftJson): Promise<void> {
    return this.#inTurn(async () => {
      const { stored, status } = this.#state;
      if (draft.revision === stored.revision) this.#set({ stored: draft });
      if (draft.revision <= stored.revision) return;
      if (status.name === "saved") this.#set({ stored: draft, content: contentOf(draft) });
      else this.#meet(draft);
    });
  }

  /** Makes `content` the newest version, once the present text is safe. */
  async restore(content: DraftContent): Promise<boolean> {
    if (!(await this.flush())) return false;
    this.#cause = "restored";
    this.edit({ ...contentOf(content), origins: [...content.origins] });
    return this.flush();
  }

  /** Ends a conflict. Both texts are stored as versions, the chosen one last. */
  async resolve(keep: "mine" | "theirs"): Promise<boolean> {
    const { status } = this.#state;
    if (status.name !== "conflict") return false;
    this.#cause = "restored";
    this.#set({ stored: status.theirs, status: { name: "saving" } });
    return keep === "mine" ? this.flush() : this.restore(status.theirs);
  }

  async #save(): Promise<boolean> {
    clearTimeout(this.#timer);
    const { stored, content, status } = this.#state;
    if (status.name === "saved" || status.name === "conflict") return status.name === "saved";
    if (this.#unanswered.at(-1) !== content) this.#unanswered.push(content);
    // The page may close before the answer comes.
    this.#set({});
    try {
      const saved = await this.#server.save({ ...content, baseRevision: stored.revision, cause: this.#cause });
      this.#cause = "edited";
      this.#unanswered = [];
      this.#set({ stored: saved, status: { name: this.#state.content === content ? "saved" : "saving" } });
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) return this.#catchUp();
      return this.#fail(error);
    }
  }

  async #catchUp(): Promise<boolean> {
    try {
      this.#meet(await this.#server.load());
      return this.#state.status.name === "saved";
    } catch (error) {
      return this.#fail(error);
    }
  }

  /** A newer copy met unsaved text. It is a conflict unless that copy came from here. */
  #meet(theirs: DraftJson): void {
    const cameFromHere = this.#unanswered.some((sent) => readsTheSame(sent, theirs));
    this.#unanswered = [];
    if (readsTheSame(theirs, this.#state.content)) {
      this.#cause = "edited";
      this.#set({ stored: theirs, status: { name: "saved" } });
    } else if (cameFromHere) {
      this.#set({ stored: theirs, status: { name: "saving" } });
      this.#saveIn(SAVE_DELAY_MS);
    } else {
      this.#set({ status: { name: "conflict", theirs } });
    }
  }

  #fail(error: unknown): false {
    if (error instanceof ApiError && !mayPassLater(error)) {
      this.#set({ status: { name: "refused", error } });
    } else {
      const answer = error instanceof ApiError && error.status !== 0 ? error : null;
      this.#set({ status: { name: "retrying", answer } });
      this.#saveIn(RETRY_DELAY_MS);
    }
    return false;
  }

  #saveIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), delay);
  }

  #inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(step);
    this.#queue = result;
    return result;
  }

  #set(change: Partial<SaverState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
