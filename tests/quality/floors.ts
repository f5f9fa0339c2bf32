// How good the product is on the labelled data, with no download. A worse score fails. So does a better one, until it is written here,
// which keeps a gain from being lost again unseen.

export type Floor = { atLeast: number; of: number } | { atMost: number; of: number };

export const FLOORS = {
  claims: {
    "untrue caught": { atLeast: 184, of: 262 },
    "true flagged": { atMost: 3, of: 262 },
  },
  "held-out claims": {
    "untrue caught": { atLeast: 42, of: 54 },
    "true flagged": { atMost: 0, of: 54 },
  },
  "whole letters": {
    "untrue caught": { atLeast: 14, of: 36 },
    "untrue caught as errors": { atLeast: 8, of: 36 },
    "true flagged": { atMost: 3, of: 88 },
    "true flagged as errors": { atMost: 0, of: 88 },
    "true changed by revising": { atMost: 0, of: 88 },
    "neutral flagged": { atMost: 0, of: 85 },
  },
  requirements: {
    "met, with the line found": { atLeast: 4, of: 28 },
    "met, at least perhaps": { atLeast: 18, of: 28 },
    "met, with the line at least asked about": { atLeast: 10, of: 28 },
    "unmet, but ticked": { atMost: 0, of: 12 },
  },
  layouts: {
    "files read right": { atLeast: 30, of: 30 },
    "checks passed": { atLeast: 131, of: 131 },
  },
  answers: {
    "offered as sure": { atLeast: 39, of: 70 },
    "offered at all": { atLeast: 54, of: 70 },
    "wrong sure": { atMost: 0, of: 120 },
    "wrong perhaps": { atMost: 6, of: 120 },
  },
  chat: {
    right: { atLeast: 77, of: 80 },
    missed: { atMost: 3, of: 80 },
    harm: { atMost: 0, of: 80 },
  },
} satisfies Record<string, Record<string, Floor>>;
