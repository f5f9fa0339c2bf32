import type { PlanEdit } from "@sincerely/workspace";
import { useEffect, useRef, useState } from "react";
import { editPlan } from "@/hooks/use-application";
import type { PlanOutcomeJson } from "@/lib/api-types";

/** `done` tells the user what they did. A failure is here only when no form shows it. */
export type PlanEditState =
  | { name: "idle" | "working" }
  | ({ name: "done"; done: string } & Pick<PlanOutcomeJson, "letter" | "draftId">)
  | { name: "failed"; error: unknown; retry: () => void };

const STILL_WORKING = "Your last change is still being made. Save this again in a moment.";

/** Sends changes to an application's plan, one at a time: each is made from the plan that the last one left. */
export function usePlanEditor(applicationId: string, inView: boolean) {
  const [state, setState] = useState<PlanEditState>({ name: "idle" });
  const busy = state.name === "working";
  // Away from the plan the user may accept the change or edit the letter, and the news would be untrue on their return.
  if (!inView && state.name === "done") setState({ name: "idle" });

  // The control that was used often goes with its row. The nearest part of the page that is left takes the focus.
  const around = useRef<HTMLElement[]>([]);
  useEffect(() => {
    if (state.name === "working" || document.activeElement !== document.body) return;
    around.current.find((part) => part.isConnected)?.focus({ preventScroll: true });
  }, [state]);

  /** For a form, which keeps its text and shows the error that this throws. */
  async function save(edit: PlanEdit, done: string): Promise<void> {
    if (busy) throw new Error(STILL_WORKING);
    around.current = focusableParents(document.activeElement);
    setState({ name: "working" });
    try {
      const { letter, draftId } = await editPlan(applicationId, edit);
      setState({ name: "done", done, letter, draftId });
    } catch (error) {
      setState({ name: "idle" });
      throw error;
    }
  }

  function send(edit: PlanEdit, done: string): void {
    if (busy) return;
    save(edit, done).catch((error: unknown) => setState({ name: "failed", error, retry: () => send(edit, done) }));
  }

  return { applicationId, state, busy, save, send };
}

export type PlanEditor = ReturnType<typeof usePlanEditor>;

function focusableParents(element: Element | null): HTMLElement[] {
  const parent = element?.parentElement?.closest<HTMLElement>("[tabindex]");
  return parent ? [parent, ...focusableParents(parent)] : [];
}
