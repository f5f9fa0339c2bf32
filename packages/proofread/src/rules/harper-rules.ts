/** Kinds of finding that are taste and not error. A letter in the user's voice is theirs to style. */
export const TASTE = new Set(["Style", "Readability", "Enhancement", "Regionalism"]);

/** Rules that are wrong more often than right in letters: on units, trade terms, hyphens and sentence fragments. */
export const SWITCHED_OFF = [
  "ExpandTimeShorthands",
  "ExpandMemoryShorthands",
  "ExpandMinimum",
  "ExpandMaximum",
  "DayOneNames",
  "DisjointPrefixes",
  "QuantifierNumeralConflict",
  "MissingTo",
  "OxfordComma",
  "NoOxfordComma",
  "LongSentences",
  "UseTitleCase",
  "OrthographicConsistency",
  "SpelledNumbers",
  "Dashes",
  "UseEllipsisCharacter",
  "MissingPreposition",
  "ModalBeAdjective",
  "NumericRangeEnDash",
];
