import { phraseCounter } from "@sincerely/english";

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
