import type {
  DraftKind,
  HabitState,
  KindOffset,
  MergeState,
  StyleOverrides,
  Teaching,
  WritingStyleSummary,
} from "@sincerely/core";
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, ownerId, updatedAt } from "./columns";

type KindOffsets = Partial<Record<DraftKind, KindOffset>>;

/** What had been learned at one moment. */
export type Snapshot = {
  descriptors: WritingStyleSummary | null;
  mergeState: MergeState | null;
  habits: HabitState | null;
  offsets: KindOffsets;
  sampleCount: number;
  confidence: number;
};

/** One row for each user. It holds numbers, enums and booleans: no column is meant for text. */
export const styleFingerprints = pgTable(
  "style_fingerprints",
  {
    id: integer("id").primaryKey().generatedAlwaysAsIdentity(),
    userId: ownerId(),
    /** What was learned. Null while the user has only set overrides. */
    descriptors: jsonb("descriptors").$type<WritingStyleSummary>(),
    overrides: jsonb("overrides").$type<StyleOverrides>().notNull().default({}),
    mergeState: jsonb("merge_state").$type<MergeState>(),
    habits: jsonb("habits").$type<HabitState>(),
    offsets: jsonb("offsets").$type<KindOffsets>().notNull().default({}),
    /** Whether approvals teach it. */
    learning: boolean("learning").notNull().default(true),
    schemaVersion: integer("schema_version").notNull().default(1),
    sampleCount: integer("sample_count").notNull().default(0),
    confidence: doublePrecision("confidence").notNull().default(0),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [uniqueIndex("style_fingerprints_user_id_idx").on(table.userId)],
);

/** The approved texts and the measurements of samples that a fingerprint has counted, so that each counts once. */
export const styleApprovals = pgTable(
  "style_approvals",
  {
    userId: ownerId(),
    /** 128 bits of a hash, in a type that cannot hold text. */
    digest: uuid("digest").notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.digest] })],
);

/** The latest samples and approvals, as numbers, so that any one can be taken back and the later ones learned again. */
export const styleLessons = pgTable(
  "style_lessons",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    userId: ownerId(),
    sequence: integer("sequence").generatedAlwaysAsIdentity(),
    /** This and the next are null for the lesson that a release without this table learned last. It is the oldest. */
    digest: uuid("digest"),
    teaching: jsonb("teaching").$type<Teaching>(),
    before: jsonb("before").$type<Snapshot>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index("style_lessons_user_id_idx").on(table.userId, table.sequence)],
);
