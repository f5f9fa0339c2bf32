import type { StatusItem } from "@sincerely/ai";
import type { MeaningState } from "@/lib/autosave/meaning-reader";
import type { Proofreading } from "@/lib/proofreading/draft-proofreader";
import { countToCheck } from "../../application/wording";

/** Those of facts and form are already listed problem by problem. */
export const stillOpen = (status: readonly StatusItem[]): StatusItem[] =>
  status.filter(({ id, state }) => state === "open" && id !== "facts" && id !== "form");

type Standing = {
  stored: {
    text: string;
    status: readonly StatusItem[];
    check: { problems: readonly unknown[]; notices: readonly string[] };
  };
  content: { text: string };
  status: { name: string };
  proofreading: Proofreading["status"];
  meaning: MeaningState;
};

export type Readiness = { name: "ready" | "problems" | "unchecked"; label: string };

/** The one status of a draft. "Ready" speaks only of text that is saved, has had every check there is and has nothing open. */
export function readinessOf({ stored, content, status, proofreading, meaning }: Standing): Readiness {
  const { problems, notices } = stored.check;
  if (status.name !== "saved" || content.text !== stored.text) {
    return { name: "unchecked", label: status.name === "saving" ? "Checking your edits…" : "Not checked yet" };
  }
  if (!stored.text.trim()) return { name: "unchecked", label: "Nothing to check yet" };
  const open = problems.length + stillOpen(stored.status).length;
  if (open > 0) return { name: "problems", label: countToCheck(open) };
  if (proofreading === "checking") return { name: "unchecked", label: "Proofreading…" };
  if (meaning === "reading") return { name: "unchecked", label: "Reading for meaning…" };
  return notices.length > 0 || proofreading === "failed" || meaning === "failed"
    ? { name: "unchecked", label: "Only partly checked" }
    : { name: "ready", label: "Ready" };
}
