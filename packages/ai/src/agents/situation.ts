import { type Fact, listFacts } from "@sincerely/core";
import { type Application, type Database, type Draft, listDrafts, listMessages } from "@sincerely/db";
import { takeWithin } from "@sincerely/models";
import { loadMaterial, type Question, requireApplication } from "@sincerely/workspace";
import { isStaticToolUIPart } from "ai";
import { asData } from "../prompts";
import type { AnyToolResult } from "../tools";
import { factLine, factsWithin } from "../writers/relevant-facts";
import type { ChatMessage } from "./message";

/** Where a chat stands when a message arrives. */
export type Situation = {
  application: Application | null;
  /** The draft on the canvas. */
  draft: Pick<Draft, "id" | "kind" | "question" | "text" | "contact"> | null;
  facts: Fact[];
  hasResume: boolean;
  /** What the last reply asked. */
  asked: Question | null;
};

export async function loadSituation(
  db: Database,
  userId: string,
  { applicationId, draftId }: { applicationId: string | null; draftId: string | null },
): Promise<Situation> {
  const application = applicationId === null ? null : await requireApplication(db, userId, applicationId);
  const drafts = application ? await listDrafts(db, userId, application.id) : [];
  const { resume, notes } = await loadMaterial(db, userId, application);
  const [lastReply] = (await listMessages(db, userId, applicationId, 1)) as ChatMessage[];
  const results = (lastReply?.parts ?? []).flatMap((part) =>
    isStaticToolUIPart(part) && part.output ? [part.output] : [],
  );
  const draft = drafts.find(({ id }) => id === draftId) ?? drafts[0] ?? null;
  return {
    application,
    draft,
    facts: listFacts(resume, notes),
    hasResume: resume !== null,
    asked: questionIn(results),
  };
}

const MAX_LISTED_REQUIREMENTS = 20;
const POST_SHARE = 0.3;

/** For a model's system prompt. A draft appears as its id alone. */
export function describeSituation({ application, draft, facts, hasResume, asked }: Situation, tokens: number): string {
  const job = application?.job;
  // A story goes to a model only as part of a plan that uses it.
  const untold = facts.filter(({ about }) => !about);
  const post = job && [
    `Role: ${job.role ?? "unknown"}`,
    `Company: ${job.company ?? "unknown"}`,
    `Recipient: ${job.recipient ?? "unknown"}`,
    ...takeWithin(job.requirements.slice(0, MAX_LISTED_REQUIREMENTS), tokens * POST_SHARE, String).map(
      (line) => `Asks for: ${line}`,
    ),
  ];
  return [
    draft ? `On the canvas: a ${draft.kind} with the id ${draft.id}.` : "There is no draft yet.",
    asked ? `Your last question was on the topic "${asked.topic}".` : "You have no open question.",
    post ? asData("job", post.join("\n")) : "No job is saved yet. Ask the user to paste the post.",
    hasResume
      ? asData(
          "facts",
          factsWithin(untold, job, tokens * (1 - POST_SHARE))
            .map(factLine)
            .join("\n"),
        )
      : "The user has not added a resume yet.",
  ].join("\n\n");
}

/** One question at a time: the first that a tool asks. */
export const questionIn = (results: readonly AnyToolResult[]): Question | null =>
  results.flatMap((result) => ("asks" in result && result.asks ? [result.asks] : []))[0] ?? null;
