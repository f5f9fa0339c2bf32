import type { Answers, ApplicationStatus, Job } from "@sincerely/core";
import { date, index, jsonb, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, ownerId, randomId, updatedAt } from "./columns";
import { resumes } from "./resumes";

export const applications = pgTable(
  "applications",
  {
    id: randomId(),
    userId: ownerId(),
    resumeId: text("resume_id").references(() => resumes.id, { onDelete: "set null" }),
    job: jsonb("job").$type<Job>().notNull(),
    /** Equal for the same post pasted twice. */
    postDigest: text("post_digest").notNull(),
    answers: jsonb("answers").$type<Answers>().notNull().default({}),
    status: text("status").$type<ApplicationStatus>().notNull().default("drafting"),
    deadline: date("deadline"),
    sentOn: date("sent_on"),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [
    index("applications_recent_idx").on(table.userId, table.createdAt),
    uniqueIndex("applications_post_idx").on(table.userId, table.postDigest),
  ],
);
