import { phraseCounter, wordSet } from "@sincerely/english";

/** Common English words that are not also common in the other large European languages. */
export const countEnglishMarkers = phraseCounter(`
  the, and, of, to, with, that, this, you, your, my, it, is, are, be, have, for, at, from, by, our, but, not, would,
  can, if, just, what, thanks, i'm, i'd, i've, it's, don't, they, their, she, him, his, been, were, had, which, when,
  about, there, how, into, really`);

/** "May" counts only after a subject or before a verb, so the month does not. "Could you" is a request. */
export const countHedges = phraseCounter(`
  maybe, perhaps, possibly, probably, potentially, presumably, apparently, arguably, hopefully, somewhat, fairly,
  relatively, likely, might, (?:i|we|you|it|this|that|they|which) may, may (?:be|have|not|well|help|need),
  could (?:be|help|bring|add|contribute|offer), seem(?:s|ed)?, appears? to, tends? to, kinda, sorta, a bit, a little,
  (?<!(?:this|that|the|what|a|any|some|same) )(?:kind|sort) of, more or less, to some (?:extent|degree), if possible,
  (?:i|we)(?:'d| would)? (?:think|believe|guess|suppose|suspect|feel|imagine|reckon|wonder), i(?:'d| would) say,
  i hope (?!you|your|all|this (?:finds|e-?mail|message|note)), i(?:'m| am| was) (?:wondering|hoping), like to think,
  not (?:entirely |quite |totally |really )?(?:sure|certain), in my (?:opinion|view), as far as i (?:know|can tell)`);

/** Verbs that report a result, and so invite a figure. */
export const countResultVerbs = phraseCounter(`
  increased, reduced, cut, grew, raised, saved, improved, boosted, lowered, shortened, expanded, exceeded, delivered,
  generated, managed, led, trained, sped up, scaled`);

/** A number after one of these words labels something: it is a time, a place or a version. */
export const LABELS_A_NUMBER = wordSet("at room page version no ext suite floor grade level band");

/** Likewise before one of these. */
export const FOLLOWS_A_LABEL = wordSet("am pm o'clock");

export const countThanks = phraseCounter(`
  thanks?, thx, thankful, grateful, gratitude, appreciated?, appreciation, cheers, congrat(?:s|ulations)`);

export const countEnthusiasm = phraseCounter(`
  loved?, enjoy(?:ed)?, excit(?:ed|ing), thrilled, delighted, glad, happy, happily, pleased, pleasure, eager, keen,
  admire, inspir(?:ed|ing), wonderful, lovely, fantastic, amazing, awesome, brilliant, great, nice, fun, proud,
  good (?:work|job|luck|idea|point), care about, means? (?:a lot|so much|the world), can't wait, cherish, kindness,
  warm(?:ly|est)?, friends?`);

/** Interest in the reader, and the courtesies that leave them a choice. */
export const countRegard = phraseCounter(`
  hope (?:you|your|all|this|that|we), look(?:ing)? forward, how are you, hear (?:from you|more|your|about),
  (?:meet|see|talk to|speak with|join|help) you, your (?:time|help|thoughts|team|work), (?:could|would) you, please,
  feel free, let me know, welcome, sorry, apologi[sz]e, take care, best wishes, together, hi, hello, hey`);

/** Orders, blame and officialese. */
export const countCold = phraseCounter(`
  must, you (?:need to|have to|should|failed|did not|didn't|do not|don't|can't|cannot), why (?:did|do|are|would|is|not),
  why (?:don't|didn't), immediately, unacceptable, wrong, failure, hereby, be advised, required, insist, demand,
  no later than, stupid, ridiculous, nonsense`);
