import type { Phrase } from "./phrase";

/** Ways to bring up what the post asks for, by the grammar of its words. */
export const ASKS: Readonly<Record<"duty" | "quality" | "activity", readonly Phrase[]>> = {
  duty: [
    "you [are seeking|are looking for|need] someone to {ask}",
    "[one responsibility of the position|part of this role|part of this job] is to {ask}",
    "[the position calls for|the role calls for|you want] someone who can {ask}",
    "[the person appointed will|the person you hire will|your new hire will] {ask}",
  ],
  quality: ["you ask for {ask}", "[the position calls for|the role calls for|you are looking for] {ask}"],
  activity: ["[the position|the role|the job] involves {ask}", "part of [the position|this role|this job] is {ask}"],
};
export const FURTHER_ASKS: typeof ASKS = {
  duty: [
    "you also [require|need|need] someone to {ask}",
    "another part of the [position|role|job] is to {ask}",
    "the [position|role|job] also needs someone who can {ask}",
  ],
  quality: ["you also ask for {ask}", "your {advert} also mentions {ask}"],
  activity: ["the [position|role|job] also involves {ask}", "another part of the [position|role|job] is {ask}"],
};

export const IN_CURRENT_POSITION: readonly Phrase[] = ["in my current [position|role|job]", "in my work there"];
export const IN_LAST_POSITION: readonly Phrase[] = ["in my time there", "while there"];
export const AT_EMPLOYER: readonly Phrase[] = ["at {employer}", "as {aTitle} at {employer}"];
export const AT_EARLIER_EMPLOYER: readonly Phrase[] = [
  "[previously|earlier|before that], as {aTitle} at {employer}",
  "[in an earlier position|in an earlier role|in an earlier job] at {employer}",
];
export const IN_SAME_POSITION: readonly Phrase[] = [
  "in the same [position|role|job]",
  "[in addition|alongside that|on top of that]",
];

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
  "[further examples follow|here is more of my work|here is a bit more]",
  "[my experience also includes the following|more from my experience|there is more]",
];

export const SKILLS: readonly Phrase[] = [
  "my skills include {skills}",
  "I [would bring|bring|bring] skills in {skills}",
];
export const CREDENTIALS: readonly Phrase[] = ["I [hold|hold|have] {credentials}"];
export const DEGREE: readonly Phrase[] = ["I [hold|have|have] {degree} from {school}"];
export const DEGREE_IN_PROGRESS: readonly Phrase[] = ["I am studying for {degree} at {school}"];
