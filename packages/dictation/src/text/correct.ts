import { nameCorrector } from "./names";
import { tidyPunctuation } from "./punctuation";
import type { Vocabulary } from "./vocabulary";

/** The gate's grammar correction: punctuation, then known names. */
export function corrector(vocabulary: Vocabulary): (text: string) => string {
  const correctNames = nameCorrector(vocabulary);
  return (text) => correctNames(tidyPunctuation(text));
}
