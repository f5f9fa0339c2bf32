import type { InstructionTopic } from "@sincerely/core";
import type { AskForm } from "../grammar/line-form";
import type { Phrase } from "./phrase";

/** Ways to bring up what the post asks for, by the form of its line. `quote` suits a line of any form. */
export const ASKS: Readonly<Record<AskForm | "quote", readonly Phrase[]>> = {
  task: [
    "you [are seeking|are looking for|need] someone to {ask}",
    "you [require|need|want] someone who can {ask}",
    "your {advert} asks for someone to {ask}",
  ],
  does: ["you [are seeking|are looking for|need] someone who {ask}", "your {advert} describes someone who {ask}"],
  doing: ["your {advert} says that the [position|role|job] involves {ask}", "you need help with {ask}"],
  thing: [
    "you ask for {ask}",
    "your {advert} calls for {ask}",
    "you [are seeking|are looking for|are looking for] {ask}",
  ],
  quote: ["your {advert} lists “{ask}”"],
};
/** For the names of things that the post and the facts both have. */
export const MENTIONS: readonly Phrase[] = [
  "your {advert} mentions {ask}",
  "I noticed that your {advert} mentions {ask}",
];

/** The same, when something else has been brought up before. */
export const FURTHER_ASKS: typeof ASKS = {
  task: ["you also [require|need|need] someone to {ask}", "you also want someone who can {ask}"],
  does: ["you also [require|need|need] someone who {ask}"],
  doing: ["your {advert} also mentions {ask}"],
  thing: ["you also ask for {ask}", "your {advert} also calls for {ask}"],
  quote: ["your {advert} also lists “{ask}”"],
};
export const FURTHER_MENTIONS: readonly Phrase[] = ["you also mention {ask}", "your {advert} also mentions {ask}"];

/** Why facts are told that no one line asks for. `{work}` is where they come from: "my work at Acme". */
export const RELEVANT_WORK: readonly Phrase[] = [
  "much of {work} carries over to this role",
  "{work} [bears directly on|is close to|is close to] what you need",
];
/** These end in `{work}`, so that ", where I…" can follow. They claim no match. */
export const DRAWING_ON: readonly Phrase[] = [
  "my most relevant experience comes from {work}",
  "I would draw on {work}",
];
export const FURTHER_DRAWING_ON: readonly Phrase[] = [
  "I can also draw on {work}",
  "I would also build on {work}",
  "I can also point to {work}",
];

/** Lead-ins that are true of any line that stands under that job. */
export const LISTS: readonly Phrase[] = [
  "here are some examples from {work}",
  "here is some of what I would bring from {work}",
];
export const RELEVANT_LISTS: readonly Phrase[] = [
  "these parts of {work} [bear most on|are the most relevant to|matter most for] this role",
  "{work} has prepared me for this role in several ways",
];
export const FURTHER_LISTS: readonly Phrase[] = [
  "here are some other highlights of {work}",
  "other parts of {work} are relevant too",
];
export const LISTS_OF_ONE: readonly Phrase[] = ["here is an example from {work}", "I would add one point from {work}"];
/** Where there is no room for a list. */
export const QUOTED_ALONE: Phrase = "my {resume} has this from {work}";
export const QUOTED_AGAIN: Phrase = "it also has this from {work}";
export const EXAMPLE_FROM: readonly Phrase[] = [
  "one example from {work} stands out",
  "I can give you an example from {work}",
];

/** Where a fact happened, when the sentence before was about somewhere else. */
export const AS_TITLE_AT_EMPLOYER: readonly Phrase[] = ["as {aTitle} at {employer}"];
export const AT_EMPLOYER: readonly Phrase[] = ["at {employer}", "in my [time|time|job] at {employer}"];
export const AT_PAST_EMPLOYER: readonly Phrase[] = [...AT_EMPLOYER, "while [at|at|I was at] {employer}"];
export const IN_CURRENT_POSITION: readonly Phrase[] = ["in my current [position|role|job]"];
export const IN_LAST_POSITION: readonly Phrase[] = ["in my [most recent position|last role|last job]"];
export const AS_TITLE: readonly Phrase[] = ["in my work as {aTitle}"];
export const IN_EARLIER_POSITION: readonly Phrase[] = [
  "in an earlier [position|role|job]",
  "in a previous [position|role|job]",
];
export const IN_OTHER_POSITION: readonly Phrase[] = ["in another [position|role|job]"];
export const IN_ADDITION: readonly Phrase[] = [
  "[in addition|beyond that|on top of that]",
  "in the same [position|role|job]",
];

/** What lines with no position are, by the heading above them. */
export const SECTION_WORK: readonly (readonly [RegExp, Phrase])[] = [
  [/project|portfolio/i, "my project work"],
  [/volunt/i, "my work as a volunteer"],
];

export const STORY_BEHIND: readonly Phrase[] = [
  "[I should explain|here is|here is] how that came about",
  "there is a story behind that",
];
export const STORY_BEHIND_LAST: readonly Phrase[] = [
  "there is a story behind that last point",
  "I can say more about that last point",
];
export const STORY_ALONE: readonly Phrase[] = [
  "one example shows how I work",
  "I can give you an example of how I work",
];

export const SKILLS: readonly Phrase[] = [
  "my skills include {skills}",
  "[the skills I would bring|the skills I bring|the skills I bring] include {skills}",
];
export const HOLDING: readonly Phrase[] = ["I [hold|hold|have] {credentials}"];
export const QUALIFIED: readonly Phrase[] = ["my qualifications include {credentials}"];
export const QUALIFICATIONS_LIST: readonly Phrase[] = ["my training and qualifications include the following"];

/** What stands before an answer to the post that is not a sentence. */
export const INSTRUCTION_LABELS: Readonly<Record<InstructionTopic, string>> = {
  reference: "reference",
  start: "availability to start",
  pay: "pay expectations",
  hours: "available hours",
  right: "right to work",
  link: "examples of my work",
  tell: "in answer to your question",
};
