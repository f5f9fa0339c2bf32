import type { ChatMessage } from "@sincerely/ai";
import { DRAFT_REQUESTS } from "../application/suggestions";

export type Unfinished = { why: "model-failed" | "no-reply"; request: { id?: string; text: string } };

export const textOf = ({ parts }: ChatMessage): string =>
  parts.map((part) => (part.type === "text" ? part.text : "")).join("");

/** What to send again, when a chat ends in a model's failure or with no reply. It goes by the messages, so it outlasts a reload. */
export function findUnfinished(messages: readonly ChatMessage[]): Unfinished | null {
  const last = messages.at(-1);
  const asked = messages.findLast(({ role }) => role === "user");
  if (!last || !asked) return null;
  const request = { id: asked.id, text: textOf(asked) };
  if (last === asked) return { why: "no-reply", request };

  const results = last.parts.flatMap((part) => ("output" in part && part.output ? [part.output] : []));
  const { code, kind } = (results.at(-1) ?? {}) as { code?: string; kind?: string };
  if (!code?.startsWith("model-")) return null;
  // The same post again would only find its job saved, and write nothing.
  const wasPost = kind === "generateCoverLetter" && last.parts.some(({ type }) => type === "tool-saveJob");
  return { why: "model-failed", request: wasPost ? { text: DRAFT_REQUESTS["cover-letter"] } : request };
}
