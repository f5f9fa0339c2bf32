import type { Range } from "@sincerely/core";
import type { Progress } from "@sincerely/revise";
import { useEffect, useRef, useState } from "react";
import { ApiError, api, fetchOk } from "@/lib/api-client";
import type { DraftJson } from "@/lib/api-types";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import { readProgress } from "@/lib/read-progress";
import { refreshApplication } from "./use-application";

/** With no ask, it is "Get it ready". */
export type RevisionOrder = { ask?: string; selection?: Range };
type Answer = { draft: DraftJson; notices: string[] };

export type RevisionState =
  | { name: "closed" }
  | { name: "working"; progress: Progress | null }
  | { name: "deciding" }
  | { name: "failed"; error: unknown }
  /** `acceptedInto` is the text that the latest acceptance made. */
  | { name: "done"; notices: string[]; acceptedInto?: string };

const NOT_SAVED = "Your latest edits could not be saved, so nothing was changed.";
const STOPPED = "Stopped. Your draft is as it was.";

/** Asks for patches to one draft, and passes on what the user decides about them. */
export function useRevision(saver: DraftSaver) {
  const [state, setState] = useState<RevisionState>({ name: "closed" });
  const stopper = useRef<AbortController>(null);
  const last = useRef<{ order: RevisionOrder; text: string }>(null);
  useEffect(() => () => stopper.current?.abort(), []);
  const busy = state.name === "working" || state.name === "deciding";

  /** The server works on the saved text, so that comes first. */
  async function exchange(request: (id: string) => Promise<Answer>): Promise<Answer> {
    if (!(await saver.flush())) throw new Error(NOT_SAVED);
    const { id, applicationId } = saver.getState().stored;
    const answer = await request(id).finally(() => void refreshApplication(applicationId));
    await saver.receive(answer.draft);
    return answer;
  }

  async function start(order: RevisionOrder, writer?: "built-in") {
    if (busy) return;
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    last.current = { order, text: saver.getState().content.text };
    setState({ name: "working", progress: null });
    try {
      const request = { body: JSON.stringify({ ...order, writer }), headers: { "content-type": "application/json" } };
      const { notices } = await exchange(async (id) =>
        readProgress<Progress, Answer>(
          await fetchOk(`/api/drafts/${id}/revise`, { method: "POST", ...request, signal }),
          (progress) => setState({ name: "working", progress }),
        ),
      );
      setState({ name: "done", notices });
    } catch (error) {
      setState(signal.aborted ? { name: "done", notices: [STOPPED] } : { name: "failed", error });
    }
  }

  async function decide(verdict: "accept" | "reject", ids: string[]) {
    if (busy) return;
    last.current = null;
    const before = saver.getState().content.text;
    setState({ name: "deciding" });
    try {
      const json = { [verdict]: ids };
      const { draft, notices } = await exchange((id) =>
        api<Answer>(`/api/drafts/${id}/patches`, { method: "POST", json }),
      );
      setState({ name: "done", notices, acceptedInto: draft.text === before ? undefined : draft.text });
    } catch (error) {
      setState({ name: "failed", error });
    }
  }

  /** Repeats the last request. Once the text has changed its selection no longer holds, so all is checked instead. */
  const retry = (writer?: "built-in") =>
    start(last.current?.text === saver.getState().content.text ? last.current.order : {}, writer);

  return {
    state,
    busy,
    modelFailed: state.name === "failed" && state.error instanceof ApiError && state.error.code.startsWith("model-"),
    start,
    decide,
    retry,
    stop: () => stopper.current?.abort(),
    open: () => setState({ name: "done", notices: [] }),
    close: () => setState({ name: "closed" }),
  };
}

export type Revision = ReturnType<typeof useRevision>;
