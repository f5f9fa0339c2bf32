export const GREETINGS = ["dear", "hello", "hi", "hey", "name", "none"] as const;
export const SIGN_OFFS = [
  "sincerely",
  "yours-sincerely",
  "regards",
  "kind-regards",
  "best-regards",
  "best",
  "warmly",
  "thanks",
  "cheers",
  "none",
] as const;
export const SPELLINGS = ["us", "uk"] as const;

/** Finer style values. Each is null where the writing gave no evidence of it. */
export type Habits = {
  /** Mean words in a sentence. */
  sentenceWords: number | null;
  /** Mean sentences in a paragraph. */
  paragraphSentences: number | null;
  /** From 0 to 1: the share of the places that allow a contraction that have one. */
  contractions: number | null;
  /** This and the next three are counts for each 100 words. */
  commas: number | null;
  exclamations: number | null;
  dashes: number | null;
  semicolons: number | null;
  greeting: (typeof GREETINGS)[number] | null;
  signOff: (typeof SIGN_OFFS)[number] | null;
  spelling: (typeof SPELLINGS)[number] | null;
};

export const NO_HABITS: Habits = {
  sentenceWords: null,
  paragraphSentences: null,
  contractions: null,
  commas: null,
  exclamations: null,
  dashes: null,
  semicolons: null,
  greeting: null,
  signOff: null,
  spelling: null,
};
