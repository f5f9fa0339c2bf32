// Set by judgement, to place the fitted scores of ./tone on the scale. A positive weight raises the descriptor.

/** A raw score at `midpoint` gives 0.5, and one `spread` above it 0.73. */
type Curve = { midpoint: number; spread: number };

export const squash = (score: number, { midpoint, spread }: Curve): number =>
  1 / (1 + Math.exp((midpoint - score) / spread));

/** In the raters' units, from -3 to 3. The midpoint is an everyday work e-mail. */
export const FORMALITY = {
  /** For a greeting and a sign-off that are both formal; as much off when both are casual. */
  courtesy: 0.25,
  midpoint: 0.12,
  spread: 0.78,
};

/** The midpoint is a polite letter: every other sentence has a kind word. */
export const WARMTH = {
  /** For each unit of fitted politeness, a standard deviation of the ratings. */
  politeness: 1,
  thanks: 1,
  enthusiasm: 0.7,
  regard: 0.5,
  smile: 0.7,
  exclamation: 0.3,
  cold: -0.6,
  mostInASentence: 1.5,
  /** A kind word in a greeting or a sign-off is partly convention. */
  courtesy: 0.5,
  midpoint: 0.45,
  spread: 0.55,
};
