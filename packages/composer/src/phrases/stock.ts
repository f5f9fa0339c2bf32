import type { StockId } from "@sincerely/core";
import {
  ASKS,
  DRAWING_ON,
  EXAMPLE_FROM,
  FURTHER_ASKS,
  FURTHER_DRAWING_ON,
  FURTHER_MENTIONS,
  MENTIONS,
  RELEVANT_WORK,
  SKILLS,
  STORY_ALONE,
  STORY_BEHIND,
  STORY_BEHIND_LAST,
} from "./body";
import { BRIEF_MEETING, FIT, INTEREST, MEETING, MORE_IN_RESUME, OFFER, THANKS } from "./closings";
import {
  CURRENT_EMPLOYER,
  CURRENT_POSITION,
  CURRENT_TITLE,
  GOODWILL,
  LAST_POSITION,
  UNDATED_POSITION,
} from "./openings";
import type { Phrase } from "./phrase";

/** The phrases that a letter can do without. To cut one is to cut all that share its id. */
export const STOCK_PHRASES: Readonly<Record<StockId, readonly Phrase[]>> = {
  goodwill: GOODWILL.flat(),
  introduction: [CURRENT_POSITION, CURRENT_EMPLOYER, CURRENT_TITLE, LAST_POSITION, UNDATED_POSITION].flat(),
  ask: [...Object.values(ASKS), ...Object.values(FURTHER_ASKS), MENTIONS, FURTHER_MENTIONS].flat(),
  relevance: RELEVANT_WORK,
  "drawing-on": [...DRAWING_ON, ...FURTHER_DRAWING_ON],
  "story-lead": [STORY_ALONE, STORY_BEHIND, STORY_BEHIND_LAST, EXAMPLE_FROM].flat(),
  skills: SKILLS,
  "more-in-resume": MORE_IN_RESUME,
  fit: [...FIT, ...OFFER].flat(),
  meeting: [...MEETING, ...BRIEF_MEETING].flat(),
  interest: INTEREST.flat(),
  thanks: THANKS.flat(),
};
