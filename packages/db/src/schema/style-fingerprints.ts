import type {
  DraftKind,
  HabitState,
  KindOffset,
  MergeState,
  StyleOverrides,
  WritingStyleSummary,
} from "@sincerely/core";
import { boolean, doublePrecision, integer, jsonb, pgTable, primaryKey, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { createdAt, ownerId, updatedAt } from "./columns";

type KindOffsets = Partial<Record<DraftKind, KindOffset>>;

/** What was learned, as it stood before the last sample or approval. */
type Snapshot = {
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
    previous: jsonb("previous").$type<Snapshot>(),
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

/** The texts that a fingerprint has counted, so that approving one again changes nothing. */
export const styleApprovals = pgTable(
  "style_approvals",
  {
    userId: ownerId(),
    /** 128 bits of a hash, in a type that cannot hold text. */
    digest: uuid("digest").notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.digest] })],
);
