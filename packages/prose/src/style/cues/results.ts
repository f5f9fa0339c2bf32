import { phraseCounter, wordSet } from "@sincerely/english";

/** Verbs that report a result, and so invite a figure. */
export const countResultVerbs = phraseCounter(`
  increased, reduced, cut, grew, raised, saved, improved, boosted, lowered, shortened, expanded, exceeded, delivered,
  generated, managed, led, trained, sped up, scaled`);

/** A number after one of these words labels something: it is a time, a place or a version. */
export const LABELS_A_NUMBER = wordSet("at room page version no ext suite floor grade level band");

/** Likewise before one of these. */
export const FOLLOWS_A_LABEL = wordSet("am pm o'clock");
