import { phraseCounter } from "@sincerely/english";

/** Chat spellings and slang. */
export const countSlang = phraseCounter(`
  lol, lmao, omg, btw, tbh, imo, idk, fyi, asap, ha(?:ha)+, u, ur, pls, plz, thx, cuz, coz, tho, gonna, wanna, gotta,
  kinda, sorta, dunno, lemme, ain't, y'all, yeah, yep, yup, nope, nah, hey, yo, wow, oh, ugh, oops, dude, damn, crap,
  hell, sucks?, dont, cant, didnt, doesnt, isnt, im, ive, thats, youre`);

/** Everyday words that careful business writing tends to replace. */
export const countColloquial = phraseCounter(`
  just, really, pretty, super, totally, honestly, basically, anyways?, ok, okay, cool, awesome, amazing, great, nice,
  fun, crazy, huge, big, bad, stuff, things?, guys?, folks, kids?, get, gets, got, getting, a lot, lots, a bit, a bunch,
  a ton, tons, kind of, sort of, maybe, guess, love, thanks, chat, grab, ping, catch up, check out, figured? out,
  let me know, no worries, sure`);

export const countFormal = phraseCounter(`
  furthermore, moreover, therefore, however, consequently, accordingly, additionally, nevertheless, thus, hence, hereby,
  herein, whom, whereby, shall, upon, regarding, concerning, pursuant, in addition, with regard to, with respect to,
  in accordance, prior to, in order to, enclosed, kindly, respectfully, grateful, pleased, i wish to, i am writing,
  would welcome, should you, at your (?:earliest )?convenience, consideration, request(?:ed)?, requires?, provided?,
  obtain(?:ed)?, ensured?, submit, inform, assist, further, dear sirs?, madam, sincerely, faithfully`);

export const countContractions = phraseCounter(`
  \\p{L}+n't, \\p{L}+'(?:m|re|ve|ll|d), (?:it|that|there|here|what|who|he|she|let)'s`);

/** Places where a contraction was possible and was not used. */
export const countFullForms = phraseCounter(`
  i am, (?:i|we) (?:would|will), (?:we|you|they) are, (?:it|that) is, cannot,
  (?:do|does|did|is|are|was|have|has|would|will|could) not`);

export const countFirstPerson = phraseCounter("i, me, my");

export const countSecondPerson = phraseCounter("you, your");

/** Articles and prepositions, which come with a style built on nouns. */
export const countLinking = phraseCounter("the, of, in, for, by, with, from, which, an?, as, to, on");

export const countFormalCourtesies = phraseCounter(`
  dear, to whom, sincerely, faithfully, respectfully, truly, cordially, regards`);

export const countCasualCourtesies = phraseCounter("hi, hiya, hey, yo, cheers, thanks, talk soon, take care, love");
