import type { Ask } from "../evidence/find-ask";
import type { Phrase } from "./phrase";

/** Ways to bring up what the post asks for, by the grammar of its words. */
export const ASKS: Readonly<Record<Ask["grammar"], readonly Phrase[]>> = {
  duty: [
    "you [are seeking|are looking for|need] someone to {ask}",
    "[one responsibility of the position|part of this role|part of this job] is to {ask}",
    "[the position calls for|the role calls for|you want] someone who can {ask}",
  ],
  quality: ["you ask for {ask}", "[the position calls for|the role calls for|you are looking for] {ask}"],
  activity: ["[the position|the role|the job] involves {ask}", "part of [the position|this role|this job] is {ask}"],
  "same-now": [
    "some of the work you describe is work I already do",
    "[the position overlaps|the role overlaps|the job overlaps] with what I do now",
  ],
  "same-before": ["I have done some of this work before", "some of the work you describe is familiar to me"],
};

/** The same, after the achievement that answers it. */
export const FURTHER_ASKS: Partial<typeof ASKS> = {
  duty: [
    "that work is [pertinent|relevant|relevant] here, since you also need someone to {ask}",
    "that [bears on|speaks to|ties in with] your need for someone to {ask}",
    "you need someone to {ask}, so that work [is directly relevant|carries over|carries over]",
  ],
  quality: ["I mention this because you ask for {ask}"],
};

export const IN_CURRENT_POSITION: readonly Phrase[] = ["in my current [position|role|job]"];
export const AT_PRESENT: readonly Phrase[] = ["[at present|at the moment|these days]"];
export const IN_THAT_POSITION: readonly Phrase[] = ["in that [position|role|job]"];
export const AT_EMPLOYER: readonly Phrase[] = ["at {employer}", "as {aTitle} at {employer}"];
export const AT_EARLIER_EMPLOYER: readonly Phrase[] = [
  "[previously|earlier|before that], as {aTitle} at {employer}",
  "[in an earlier position|in an earlier role|in an earlier job] at {employer}",
];
export const IN_ADDITION: readonly Phrase[] = ["[in addition|besides that|on top of that]"];
export const IN_THE_SAME_POSITION: readonly Phrase[] = ["in the same [position|role|job]"];

/** Where a line with no position belongs, by the heading above it. */
export const SECTION_SETTINGS: readonly (readonly [RegExp, Phrase])[] = [
  [/project|portfolio/i, "in my project work"],
  [/volunt/i, "as a volunteer"],
  [/open.source/i, "in open source"],
  [/^education$/i, "during my studies"],
];

export const LIST_LEAD_INS: readonly Phrase[] = [
  "[the following examples are drawn from my work|here are some examples from my work|here is some of what I have done]",
  "[my experience includes the following|some examples of my work|a few examples]",
];
export const FURTHER_LIST_LEAD_INS: readonly Phrase[] = [
  "[further examples follow|here is more of my work|here is some more of my work]",
  "[my experience also includes the following|some further examples|a bit more from my {resume}]",
];

export const SKILLS: readonly Phrase[] = [
  "my skills include {skills}",
  "[the skills I would bring|the skills I bring|the skills I bring] include {skills}",
];
export const CREDENTIALS: readonly Phrase[] = ["I [hold|hold|have] {credentials}"];
export const DEGREE: readonly Phrase[] = ["I [hold|have|have] {degree} from {school}"];
export const DEGREE_IN_PROGRESS: readonly Phrase[] = ["I am studying for {degree} at {school}"];
