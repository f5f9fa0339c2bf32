import type { ChatMessage } from "@sincerely/ai";
import type { ApplicationStatus, DraftKind } from "@sincerely/core";
import type { Question } from "@sincerely/workspace";

export type Suggestion = { label: string; choose: () => void };

/** What a user would type to get each kind of draft. */
export const DRAFT_REQUESTS: Record<DraftKind, string> = {
  "cover-letter": "Write a cover letter",
  outreach: "Write an outreach message",
  "connection-note": "Write a connection note",
  "follow-up": "Write a follow-up",
  "thank-you": "Write a thank-you note",
  answer: "Answer a question",
};

const REVISION_REQUESTS = ["Make it shorter", "Make it sound like me"];

const LIKELY_KINDS: Record<ApplicationStatus, DraftKind[]> = {
  drafting: ["cover-letter", "outreach"],
  sent: ["follow-up", "outreach"],
  interviewing: ["thank-you", "follow-up"],
  offer: ["thank-you"],
  closed: [],
};

const REPLIES: Record<Question["topic"], string[]> = {
  role: ["Skip"],
  company: ["Skip"],
  why: ["Skip"],
  story: ["Skip"],
  who: ["Nobody"],
  when: ["Today", "Yesterday", "Last week", "Skip"],
  discussed: ["Skip"],
  question: ["Never mind"],
  reply: ["Skip"],
};
// The draft is written whether or not these are answered.
const OPTIONAL_TOPICS = new Set<Question["topic"]>(["role", "company", "why", "story"]);

/** The likely next requests for an application. */
export function nextRequests({
  status,
  drafts,
}: {
  status: ApplicationStatus;
  drafts: { kind: DraftKind }[];
}): string[] {
  const missing = LIKELY_KINDS[status].filter((kind) => !drafts.some((draft) => draft.kind === kind));
  return [
    ...(drafts.length > 0 ? [...REVISION_REQUESTS, "Another version"] : []),
    ...missing.map((kind) => DRAFT_REQUESTS[kind]),
  ];
}

/** What the latest reply asked, if anything. */
export function pendingQuestion(messages: readonly ChatMessage[]): Question | undefined {
  const results = (messages.at(-1)?.parts ?? []).map((part) => ("output" in part ? part.output : undefined));
  return results.map((result) => (result as { asks?: Question } | undefined)?.asks).find(Boolean);
}

/** The readings that the latest reply offered. Each is chosen by sending it. */
export const offeredReadings = (messages: readonly ChatMessage[]): string[] =>
  (messages.at(-1)?.parts ?? []).flatMap((part) =>
    part.type === "data-choices" ? part.data.map(({ label }) => label) : [],
  );

/** The names that a question about the role or the company offers, each with the message that chooses it. */
export function nameChoices(question: Question | undefined): { label: string; message: string }[] {
  if (!question) return [];
  const { topic, offer, candidates = [] } = question;
  const choose = (name: string) => `Use “${name}” as the ${topic}`;
  return [
    ...(offer ? [{ label: `${choose(offer)}?`, message: choose(offer) }] : []),
    ...candidates.map((name) => ({ label: name, message: choose(name) })),
  ];
}

/** Ready replies come first, and stand alone while a draft waits for one or there are names to choose from. */
export function withReplies(question: Question | undefined, requests: string[]): string[] {
  if (!question) return requests;
  const isAlone = !OPTIONAL_TOPICS.has(question.topic) || nameChoices(question).length > 0;
  return [...REPLIES[question.topic], ...(isAlone ? [] : requests)];
}
