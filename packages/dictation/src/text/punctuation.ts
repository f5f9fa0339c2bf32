const HESITATION = /(?:,\s*)?(?<![\p{L}'’-])(?:[Uu]h+|[Uu]m+|[Ee]rm)(?![\p{L}'’-])[,.]?/gu;
// No sentence ends on one of these, so the speaker only stopped to think.
const STOP_AFTER_OPEN_WORD = /\b(an?|the|and|but|or|because|my|our|your|their|which|than|very|I)\.$/;
const TRAILING_OFF = /^(?:\.{2,}|…|[-–—])\s*|\s*(?:\.{2,}|…|[-–—]+)$/g;

/** Takes out what pauses put in: "um", dots where the voice trailed off, a full stop in mid-sentence. */
export const tidyPunctuation = (text: string): string =>
  text
    .replace(HESITATION, "")
    .trim()
    .replace(TRAILING_OFF, "")
    .replace(STOP_AFTER_OPEN_WORD, "$1")
    .replace(/(?<![\p{L}.])i(?=[\s'’,]|$)/gu, "I")
    .replace(/ {2,}/g, " ");
