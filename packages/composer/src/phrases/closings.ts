import type { Ladder, Phrase } from "./phrase";

/**
 * By hedging. Only fit and wishes are ever hedged, and not on the first three rungs, which the user knows as direct.
 * The second rung is silent: the achievements have made the case, and the request that follows names the fit.
 */
export const FIT: Ladder = [
  ["I am ready to do this work for {firm}", "I am ready to take on this [position|role|job]"],
  [],
  [
    "I believe this experience will serve {firm} well",
    "I believe I have a good deal to offer {firm}",
    "I believe this experience suits the [position|role|job]",
  ],
  [
    "I [believe|think|think] this experience could be useful to {firm}",
    "I [believe|think|think] this experience could carry over well",
  ],
  ["I think much of this might carry over to {firm}", "I think my experience might suit the role fairly well"],
  ["I would like to think that some of this might carry over to {firm}"],
  ["I would like to think that some of this might carry over, though you may be the better judge"],
];

/** In place of `FIT` when the facts and the post have little in common, so that no match is claimed. */
export const OFFER: Ladder = [
  ["I want to bring my experience to the role"],
  [],
  ["I hope to bring my experience to your team"],
  ["I hope some of my experience might be of use"],
  ["I think some of this might be of use"],
  ["I would like to think that some of this might be of use"],
];

/** By hedging. */
export const MEETING: Ladder = [
  ["I look forward to [speaking with|talking with|talking to] you"],
  [
    "I would [welcome the opportunity to discuss|welcome the chance to talk about|be happy to talk about] how I can help {firm}",
    "I would [be pleased to discuss|be glad to talk through|be happy to talk through] any of this in an interview",
    "I would [welcome a conversation|welcome a conversation|be happy to chat] about what {firm} needs from this [position|role|role]",
    "I would [welcome the opportunity to discuss|welcome the chance to talk about|like to talk about] how my experience fits the [position|role|job]",
  ],
  ["I hope we can [speak further|talk further|talk more]", "I hope we can [meet soon|talk soon|talk soon]"],
  ["I hope we might [speak further|talk further|talk more]"],
  ["perhaps we could [speak|talk|chat], if you think I might [suit the position|be a good fit|be a good fit]"],
];

/** The same, for an author of short sentences. */
export const BRIEF_MEETING: Ladder = MEETING.with(1, [
  "I would [welcome an interview|welcome the chance to talk|be happy to talk]",
]);

/** By hedging. */
export const SHORT_CALL: Ladder = [
  ["[please let me know|let me know|let me know] a good time for a short call"],
  [
    "would you [be available for|be open to|be up for] a short call?",
    "do you have time for a [brief conversation|short call|quick chat]?",
  ],
  ["could we [arrange a brief conversation|set up a short call|have a quick chat], if you have time?"],
  ["might you have time for a [brief conversation|short call|quick chat]?"],
  ["perhaps we could [speak|talk|chat] briefly, if you think it might help"],
];

/** By warmth. */
export const INTEREST: Ladder = [
  [],
  [],
  [],
  [],
  ["[it would be a pleasure|it would be good|it would be great] to meet the team"],
  ["[it would be a great pleasure|it would be a real pleasure|it would be lovely] to meet you and your team"],
  [
    "[it would be a great pleasure|I would love|I would really love] to meet you and hear what matters most to your team",
    "I would [be delighted|love|love] to get to know you and the team",
    "[it would be a great pleasure|it would be a real pleasure|it would be lovely] to meet the people I would be working with",
  ],
];

const USUAL_THANKS: readonly Phrase[] = [
  "[thank you for your time and consideration|thank you for considering me|thanks for taking a look]",
  "[I appreciate your consideration|I appreciate your time|I appreciate your time]",
  "[thank you for your consideration|thank you for reading|thanks for reading]",
];

/** By warmth. Two rungs are one, since no reader could say which of two ordinary thanks is the warmer. */
export const THANKS: Ladder = [
  [],
  ["[thank you|thank you|thanks]"],
  USUAL_THANKS,
  USUAL_THANKS,
  ["[thank you very much|thank you very much|thanks so much] for [your consideration|your time|reading]"],
  [
    "[I am grateful for|I really appreciate|I really appreciate] your time, and [thank you|thank you|thanks] for reading",
  ],
  [
    "[I am most grateful for|I really appreciate|I really appreciate] your time, and [thank you very much|thank you so much|thanks so much] for reading",
  ],
];

/** By formality. */
export const SIGN_OFFS: Ladder = [["Cheers"], ["All the best"], ["All the best"], ["Best regards"], ["Sincerely"]];
export const BRITISH_SIGN_OFFS: Ladder = [...SIGN_OFFS.slice(0, 4), ["Kind regards"], ["Yours sincerely"]];
export const SPARE_SIGN_OFFS: readonly Phrase[] = ["Regards", "Sincerely", "Best"];

/** By warmth, where every character counts. */
export const BRIEF_THANKS: Ladder = [
  [],
  [],
  [],
  [],
  ["[thank you|thank you|thanks]"],
  ["[thank you very much|thank you so much|thanks so much]"],
];

/** By warmth, for a note that has begun with its thanks. */
export const GOOD_WISHES: Ladder = [
  [],
  [],
  [],
  [],
  ["[thank you|thank you|thanks] again"],
  ["I [greatly|really|really] appreciate your time and kindness"],
];

export const MORE_IN_RESUME: readonly Phrase[] = [
  "my {resume} [sets out|gives|has] the rest of my background in more detail",
  "you will find more about my background in my {resume}",
];
