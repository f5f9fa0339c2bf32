import { readdirSync, readFileSync } from "node:fs";
import { INTENT_KINDS, type IntentKind, type Range, SLOTS, type Slot } from "@sincerely/core";

export type MarkedRequest = { kind: IntentKind; lasting: boolean; text: string; spans: (Range & { slot: Slot })[] };
export type MarkedMessage = { requests: MarkedRequest[] };

const FOLDER = new URL("messages/", import.meta.url);
const linesOf = (file: string) => readFileSync(new URL(file, FOLDER), "utf8").split("\n").filter(Boolean);

function parseMessage(line: string): MarkedRequest[] {
  const [, ...parts] = line.split(/<([a-z-]+!?)> ?/);
  if (parts.length === 0) throw new Error(`No tag opens: ${line}`);
  return parts.flatMap((tag, at) => (at % 2 === 0 ? parseRequest(tag, parts[at + 1]?.trim() ?? "") : []));
}

function parseRequest(tag: string, marked: string): MarkedRequest {
  const kind = INTENT_KINDS.find((known) => known === tag.replace("!", ""));
  if (!kind) throw new Error(`Unknown tag <${tag}> before: ${marked}`);
  const request: MarkedRequest = { kind, lasting: tag.endsWith("!"), text: "", spans: [] };
  for (const [plain, name, words] of marked.matchAll(/\{(\w+):([^{}]*)\}|[^{}]+/g)) {
    const slot = SLOTS.find((known) => known === name);
    if (name && !slot) throw new Error(`Unknown argument {${name}} in: ${marked}`);
    const start = request.text.length;
    request.text += words ?? plain;
    if (slot) request.spans.push({ slot, start, end: request.text.length });
  }
  return request;
}

export const readMessages = (): MarkedMessage[] =>
  readdirSync(FOLDER)
    .filter((file) => file.startsWith("messages-"))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .flatMap((file) => linesOf(file).map((line) => ({ requests: parseMessage(line) })));

export const readLongMessages = () =>
  linesOf("long.txt").map((line) => ({
    label: line.slice(1, line.indexOf(">")),
    text: line.slice(line.indexOf(">") + 2).replaceAll("\\n", "\n"),
  }));
