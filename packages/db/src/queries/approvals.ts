import type { DraftKind } from "@sincerely/core";
import { and, desc, eq, gt, isNotNull, notExists, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "../database";
import { applications } from "../schema/applications";
import { drafts, draftVersions } from "../schema/drafts";

const other = alias(draftVersions, "other");
const ofSameDraft = eq(other.draftId, draftVersions.draftId);

/** The version of each draft that was approved last, newest first, with the writer's text that it grew from. */
export function listApproved(db: Database, userId: string, kind: DraftKind, limit: number) {
  const approvedLater = db
    .select({ version: other.version })
    .from(other)
    .where(and(ofSameDraft, isNotNull(other.approvedAt), gt(other.version, draftVersions.version)));
  const start = db
    .select({ text: sql`case when ${other.cause} = 'written' then ${other.text} end` })
    .from(other)
    .where(
      and(
        ofSameDraft,
        sql`${other.version} <= ${draftVersions.version} and ${other.cause} in ('written', 'reused', 'pasted')`,
      ),
    )
    .orderBy(desc(other.version))
    .limit(1);
  return db
    .select({
      applicationId: drafts.applicationId,
      job: applications.job,
      text: draftVersions.text,
      /** Null for a text that was pasted, or reused from another application. */
      written: sql<string | null>`${start}`,
      approvedAt: sql`${draftVersions.approvedAt}`.mapWith(draftVersions.createdAt),
    })
    .from(draftVersions)
    .innerJoin(drafts, eq(drafts.id, draftVersions.draftId))
    .innerJoin(applications, eq(applications.id, drafts.applicationId))
    .where(
      and(
        eq(draftVersions.userId, userId),
        eq(drafts.kind, kind),
        isNotNull(draftVersions.approvedAt),
        notExists(approvedLater),
      ),
    )
    .orderBy(desc(draftVersions.approvedAt))
    .limit(limit);
}
