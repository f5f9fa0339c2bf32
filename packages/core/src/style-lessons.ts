import type { DraftKind } from "./draft-kind";
import type { Habit, Habits } from "./style/habits";
import type { NudgeOutcome } from "./style/nudges";
import type { Descriptor, StyleOverrides, WritingStyleSummary } from "./style/summary";
import type { StyleEvidence } from "./style-schemas";

/** How far an edit moved each value of a whole text, up or down its scale. One that it left alone is absent. */
export type StyleShifts = Partial<Record<Descriptor | Habit, number>>;

/** What one text has to teach, and how much each value of it counts. */
export type Lesson = {
  summary: WritingStyleSummary;
  evidence: StyleEvidence;
  habits: Habits;
  ownWords: number;
  /** From 0 to 1. */
  weight: number;
  /** For the values that count for more than `weight`. */
  weights?: Partial<Record<Descriptor | Habit, number>>;
  /** For a text that grew from a writer's draft. Nothing is then learned that goes against them. */
  shifts?: StyleShifts;
};

/** A nudge that was asked of a letter, accepted and approved. */
export type Restyle = NudgeOutcome & {
  /** The one value that later letters are to have. */
  to: StyleOverrides;
  /** The override that the user had set on that descriptor, which moves in place of what was learned. */
  overridden?: StyleOverrides;
};

/** All that one sample or approval gives a fingerprint. It is stored, so it holds numbers, enums and booleans only. */
export type Teaching = {
  /** `pasted`: text in an approved draft that the user said was their own. */
  source: "sample" | "approval" | "pasted";
  kind?: DraftKind;
  /** From the user's own writing. */
  lesson: Lesson | null;
  /** From a draft that they accepted. It counts only until there is writing of their own to go by. */
  acceptance?: Lesson;
  restyles?: Restyle[];
};

/** A sample or an approval that can still be undone. */
export type RecentLesson = {
  id: string;
  learnedAt: string;
  /** Null for the one that an earlier release kept, which did not record it. */
  source: Teaching["source"] | null;
  kind: DraftKind | null;
  /** In plain words: "Shorter sentences", "No dashes". */
  moved: string[];
};

/** Older lessons stay learned, and can no longer be undone one by one. */
export const MAX_RECENT_LESSONS = 20;
