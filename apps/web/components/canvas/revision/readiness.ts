import type { Proofreading } from "@/lib/proofreading/draft-proofreader";
import { countToCheck } from "../../workspace/wording";

type Standing = {
  stored: { text: string; check: { problems: readonly unknown[]; notices: readonly string[] } };
  content: { text: string };
  status: { name: string };
  proofreading: Proofreading["status"];
};

export type Readiness = { name: "ready" | "problems" | "unchecked"; label: string };

/** The one status of a draft. "Ready" speaks only of text that is saved, fully checked and free of problems. */
export function readinessOf({ stored, content, status, proofreading }: Standing): Readiness {
  const { problems, notices } = stored.check;
  if (status.name !== "saved" || content.text !== stored.text) {
    return { name: "unchecked", label: status.name === "saving" ? "Checking your edits…" : "Not checked yet" };
  }
  if (problems.length > 0) return { name: "problems", label: countToCheck(problems.length) };
  if (!stored.text.trim()) return { name: "unchecked", label: "Nothing to check yet" };
  if (proofreading === "checking") return { name: "unchecked", label: "Proofreading…" };
  return notices.length > 0 || proofreading === "failed"
    ? { name: "unchecked", label: "Only partly checked" }
    : { name: "ready", label: "Ready" };
}
