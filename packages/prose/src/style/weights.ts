// Set by judgement, not fitted. A positive weight raises the descriptor.

/** A raw score at `midpoint` gives 0.5, and one `spread` above it 0.73. */
type Curve = { midpoint: number; spread: number };

export const squash = (score: number, { midpoint, spread }: Curve): number =>
  1 / (1 + Math.exp((midpoint - score) / spread));

/** The midpoint is an everyday work e-mail. */
export const FORMALITY = {
  sentence: {
    logWords: 0.6,
    longWordShare: 2.5,
    formalWords: 0.25,
    fullForms: 0.2,
    contractions: -0.35,
    colloquialWords: -0.25,
    slang: -0.7,
    personal: -0.15,
    lowerCase: -0.8,
    looseOpening: -0.3,
    loosePunctuation: -0.6,
    exclamation: -0.5,
    question: -0.2,
  },
  /** Outside this range of words a sentence is only shorter or longer, not less or more formal. */
  shortestSentence: 7,
  longestSentence: 30,
  /** For a greeting and a sign-off that are both formal; as much off when both are casual. */
  courtesy: 0.25,
  midpoint: 1.55,
  spread: 0.6,
};

/** The midpoint is a polite letter: every other sentence has a kind word. */
export const WARMTH = {
  thanks: 1,
  enthusiasm: 0.7,
  regard: 0.5,
  smile: 0.7,
  exclamation: 0.3,
  cold: -0.6,
  mostInASentence: 1.5,
  /** A kind word in a greeting or a sign-off is partly convention. */
  courtesy: 0.5,
  midpoint: 0.33,
  spread: 0.33,
};
