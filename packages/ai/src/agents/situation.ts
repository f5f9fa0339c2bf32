import { listFacts } from "@sincerely/core";
import { type Database, findProposal, listDrafts, listMessages } from "@sincerely/db";
import { loadMaterial, MAX_ANSWER_CHARACTERS, type Question, requireApplication } from "@sincerely/workspace";
import { isStaticToolUIPart } from "ai";
import type { AnyToolResult } from "../tools";
import type { Situation } from "../tools/turn";
import type { ChatMessage, ChatRequest } from "./message";

// A question stays open through this many messages that do nothing, such as other questions and their answers.
const RECENT_MESSAGES = 6;
const EARLIER_MESSAGES = 2;

const resultsIn = ({ parts }: ChatMessage) =>
  parts.flatMap((part) => (isStaticToolUIPart(part) && part.output ? [part.output] : []));

export async function loadSituation(
  db: Database,
  userId: string,
  { applicationId, draftId, id }: Pick<ChatRequest, "applicationId" | "draftId" | "id">,
): Promise<Situation> {
  const application = applicationId === null ? null : await requireApplication(db, userId, applicationId);
  const drafts = application ? await listDrafts(db, userId, application.id) : [];
  const draft = drafts.find((one) => one.id === draftId) ?? drafts[0] ?? null;
  const { resume, notes } = await loadMaterial(db, userId, application);
  const recent = (await listMessages(db, userId, applicationId, RECENT_MESSAGES)) as ChatMessage[];
  // A message that is tried again meets the chat as it first did.
  const sentAt = recent.findIndex((message) => message.id === id);
  const before = sentAt < 0 ? recent : recent.slice(0, sentAt);
  const afterPost = before.slice(
    before.findLastIndex(({ parts }) => parts.some(({ type }) => type === "tool-saveJob")) + 1,
  );
  return {
    application,
    drafts,
    draft,
    hasOffers: Boolean(draft && (await findProposal(db, userId, draft.id))?.patches.length),
    facts: listFacts(resume, notes),
    hasResume: resume !== null,
    asked: questionIn(before.map(resultsIn).findLast((results) => results.length > 0) ?? []),
    choices: before.at(-1)?.parts.flatMap((part) => (part.type === "data-choices" ? part.data : [])) ?? [],
    earlier: afterPost
      .flatMap(({ role, parts }) =>
        role === "user" ? parts.flatMap((part) => (part.type === "text" ? part.text : [])) : [],
      )
      .filter((text) => text.length <= MAX_ANSWER_CHARACTERS)
      .slice(-EARLIER_MESSAGES),
  };
}

/** One question at a time: the first that a tool asks. */
export const questionIn = (results: readonly AnyToolResult[]): Question | null =>
  results.flatMap((result) => ("asks" in result && result.asks ? [result.asks] : []))[0] ?? null;
