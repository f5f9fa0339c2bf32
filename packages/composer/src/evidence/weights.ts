/** What makes a line worth telling. Fit with the post counts most, then a measured outcome. Set by reading letters. */
export const WEIGHTS = {
  base: 0.5,
  /** Times the relatedness to the nearest lines of the post. */
  fit: 2,
  sharedTerm: 0.1,
  theme: 0.3,
  outcome: 0.35,
  measuredChange: 0.45,
  figure: 0.4,
  /** Hundreds of thousands and up, where no change is measured. */
  scale: 0.6,
  unwantedFigure: -1,
  supportingRole: -0.3,
  noVerb: -0.3,
  slight: -0.3,
  puffery: -0.5,
  noPosition: -0.2,
  yearAgo: -0.04,
  wordWhenShort: -0.02,
  technicalTerm: { low: -0.3, medium: 0, high: 0.15 },
  /** Times the merit, for the place kept for the strongest result. */
  strongest: 8,
  /** For each line already chosen that answers the same line of the post. */
  sameAsk: -0.15,
  /** Two lines this related say the same thing. */
  duplicateFrom: 0.75,
} as const;
