import type { Ladder, Phrase } from "./phrase";

/** By hedging. Only fit and wishes are ever hedged. */
export const FIT: Ladder = [
  [
    "my experience [bears directly on|applies directly to|fits] the role",
    "my work so far has prepared me for the role",
  ],
  [
    "I [believe|believe|think] my experience [is well suited to|is a good match for|is a good fit for] the role",
    "I [believe|believe|think] my work so far has prepared me well for the role",
  ],
  [
    "I [believe|think|think] my experience could suit the role",
    "I [believe|think|think] my work so far could carry over to the role",
  ],
  ["I [believe|think|think] my experience might suit the role fairly well"],
  [
    "it seems to me that my experience might suit the role fairly well",
    "I think some of this might perhaps suit the role",
  ],
  [
    "I may be wrong, but I think this might suit the role fairly well",
    "perhaps some of this might suit the role, I think",
  ],
  [
    "I may be wrong, but I think some of this might perhaps suit the role",
    "perhaps, I think, this might possibly suit the role",
  ],
];

/** In place of `FIT` when the facts and the post have little in common, so that no match is claimed. */
export const OFFER: Ladder = [
  ["I want to bring my experience to the role"],
  ["I would like to bring my experience to the role", "I hope to put my experience to use with you"],
  ["I hope my experience could be of use to you"],
  ["I hope some of my experience might be of use"],
  ["I think some of this might perhaps be of use"],
  ["perhaps some of this might possibly be of use, I think"],
];

/** By hedging. */
export const MEETING: Ladder = [
  ["I look forward to [speaking with|talking with|talking to] you"],
  [
    "I would [welcome the opportunity to speak|welcome the chance to talk|be happy to talk] with you",
    "I would [be pleased to provide|be glad to go into|be happy to go into] [further|more|more] detail in an interview",
    "I would [welcome a conversation|welcome a conversation|be happy to chat] about what you need",
  ],
  ["I hope we can [speak further|talk further|talk more]", "I hope we can [meet soon|talk soon|talk soon]"],
  ["I hope we might [speak further|talk further|talk more]"],
  ["perhaps we could [speak|talk|chat], if you think it might help"],
];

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
  ["[it would be a pleasure|I would be glad|I would love] to hear more about your team"],
  ["[it would be a great pleasure|I would love|I would really love] to meet you and your team"],
];

/** By warmth. */
export const THANKS: Ladder = [
  [],
  ["[thank you|thank you|thanks]"],
  ["[thank you|thank you|thanks] for your time"],
  [
    "[thank you for your time and consideration|thank you for considering my application|thanks for taking a look]",
    "[thank you for your consideration|thank you for reading|thanks for reading]",
  ],
  ["[thank you very much|thank you very much|thanks so much] for [your consideration|your time|reading]"],
  [
    "[I am grateful for|I really appreciate|I really appreciate] your time, and [thank you|thank you|thanks] for reading",
  ],
  [
    "[I am most grateful for|I really appreciate|I really appreciate] your time, and [thank you very much|thank you so much|thanks so much] for reading",
  ],
];

/** By formality. */
export const SIGN_OFFS: Ladder = [
  ["Cheers"],
  ["Best"],
  ["All the best"],
  ["Best regards"],
  ["Sincerely"],
  ["Yours sincerely"],
  ["Respectfully"],
];
export const BRITISH_SIGN_OFFS: Ladder = [...SIGN_OFFS.slice(0, 4), ["Kind regards"], ["Yours sincerely"]];
export const SPARE_SIGN_OFFS: readonly Phrase[] = ["Regards", "Sincerely", "Best"];

export const HABITUAL_SIGN_OFFS = {
  sincerely: "Sincerely",
  "yours-sincerely": "Yours sincerely",
  regards: "Regards",
  "kind-regards": "Kind regards",
  "best-regards": "Best regards",
  best: "Best",
  warmly: "Warmly",
  thanks: "Thanks",
  cheers: "Cheers",
} as const;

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
