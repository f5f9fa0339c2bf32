import type { Ladder, Phrase } from "./phrase";

/** What stands, with a colon, before words of the user's that are not a sentence. */
export const REASONS: readonly Phrase[] = ["my reason for applying is simple"];
export const ON_MY_PATH: readonly Phrase[] = ["a word about my career so far"];

/** From the fullest down. */
export const CONNECTING_ABOUT: readonly (readonly Phrase[])[] = [
  ["I am interested in {position} at {company}", "I [read about|read about|saw] {position} at {company}"],
  ["I am interested in {position}"],
  ["I am interested in your opening at {company}"],
  ["I am interested in your opening"],
];
/** By hedging. */
export const CONNECT: Ladder = [
  ["[please add me to your network|please connect with me|let's connect]"],
  ["I would [be pleased|be glad|love] to connect"],
  ["I hope we can connect"],
  ["I hope we might connect"],
  ["perhaps we might connect"],
];

export const FOLLOWING_UP: readonly Phrase[] = [
  "I am [writing to follow up|following up|following up] on {job}",
  "I [would like|would like|wanted] to follow up on {job}",
];
export const FOLLOWING_UP_CONTACT: readonly Phrase[] = [
  "I am [writing to follow up|following up|following up] on our conversation{when} about {job}",
  "I [would like|would like|wanted] to follow up on our conversation{when} about {job}",
];
export const THANKING: readonly Phrase[] = [
  "[thank you|thank you|thanks] for considering me for {job}",
  "[I am writing to thank you|I would like to thank you|I wanted to say thanks] for considering me for {job}",
];
export const THANKING_CONTACT: readonly Phrase[] = [
  "[thank you|thank you|thanks] for [speaking|talking|talking] with me{when} about {job}",
  "[thank you|thank you|thanks] for making time{when} to [discuss|talk about|talk about] {job}",
];
export const RECALLING: readonly Phrase[] = ["I [appreciated|was glad of|was glad of] the chance to discuss this"];
export const STILL_INTERESTED: readonly Phrase[] = [
  "I [remain very|am still very|am still really] interested in [the position|the role|the job]",
];
export const ON_THAT_SUBJECT: readonly Phrase[] = [
  "[my own experience bears on that|that ties in with my own work|that ties in with my own work]",
];
export const REMINDERS: readonly Phrase[] = ["here is [one|one|a quick] example of what I would bring"];
/** By hedging. */
export const ASKING_FOR_NEWS: Ladder = [
  ["please let me know where things stand"],
  [
    "could you tell me [where the process stands|where things stand|where things stand]?",
    "could you let me know what the next step is?",
  ],
  ["could you let me know where things stand, when you have a moment?"],
  ["might you have any news on the next step?"],
  ["perhaps you might let me know where things stand"],
];
/** By hedging. */
export const AWAITING_NEWS: Ladder = [
  ["I look forward to the next step"],
  ["I look forward to hearing from you", "please let me know if you need anything [further|else|else] from me"],
  ["I hope to hear from you soon"],
  ["I hope we might speak before long"],
  ["perhaps we might speak before long"],
];

export const FOLLOW_UP_SUBJECTS: readonly (readonly Phrase[])[] = [
  ["Following up on {position}", "Following up: {role}"],
  ["Following up"],
];
export const THANK_YOU_SUBJECTS: readonly (readonly Phrase[])[] = [["Thank you: {role}"], ["Thank you"]];
