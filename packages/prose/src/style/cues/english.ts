import { phraseCounter } from "@sincerely/english";

/** Common English words that are not also common in the other large European languages. */
export const countEnglishMarkers = phraseCounter(`
  the, and, of, to, with, that, this, you, your, my, it, is, are, be, have, for, at, from, by, our, but, not, would,
  can, if, just, what, thanks, i'm, i'd, i've, it's, don't, they, their, she, him, his, been, were, had, which, when,
  about, there, how, into, really`);
