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
  activity: [
    "{ask} is part of [the position|this role|this job], and it has been part of my work too",
    "I have experience of {ask}, which [the position|this role|this job] calls for",
  ],
  same: [
    "some of the work in your {advert} is already familiar to me",
    "I know some of what [the position|this role|this job] involves from my own work",
  ],
};

/** The same, when something else has been brought up before. */
export const FURTHER_ASKS: Partial<typeof ASKS> = {
  duty: [
    "you also [require|need|need] someone to {ask}",
    "another part of the [position|role|job] is to {ask}",
    "[the position also calls for|the role also calls for|you also want] someone who can {ask}",
  ],
  quality: ["you also ask for {ask}"],
};

/** What leads from an ask to the achievement that answers it. The other kinds of ask do so in their own words. */
export const BRIDGES: Partial<typeof ASKS> = {
  duty: ["I have done similar work", "that is close to my own experience"],
  quality: ["I can [offer|give you|give you] an example", "one example comes to mind"],
};

export const IN_THAT_POSITION: readonly Phrase[] = ["in that [position|role|job]"];
export const IN_CURRENT_POSITION: readonly Phrase[] = ["in my current [position|role|job]"];
export const IN_LAST_POSITION: readonly Phrase[] = ["in my [most recent position|last role|last job]"];
export const IN_SAME_POSITION: readonly Phrase[] = ["in the same [position|role|job]"];
export const WHILE_THERE: readonly Phrase[] = ["[during|during|in] my time there"];
export const AT_EMPLOYER: readonly Phrase[] = ["at {employer}", "as {aTitle} at {employer}"];
export const AT_EARLIER_EMPLOYER: readonly Phrase[] = [
  "[previously|earlier|before that], as {aTitle} at {employer}",
  "[earlier in my career|earlier in my career|earlier on], at {employer}",
  "[previously, while|earlier, while|before that, when I was] at {employer}",
];
export const IN_ADDITION: readonly Phrase[] = ["[in addition|beyond that|on top of that]"];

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
export const ASKED_SKILLS: readonly Phrase[] = [
  "I would also bring experience with {skills}",
  "my experience also [includes|covers|covers] {skills}",
];
export const ASKED_CREDENTIALS: readonly Phrase[] = ["I [hold|hold|have] {credentials}, which your {advert} asks for"];
export const CREDENTIALS: readonly Phrase[] = ["I [hold|hold|have] {credentials}"];
export const DEGREE: readonly Phrase[] = ["I [hold|have|have] {degree} from {school}"];
export const DEGREE_IN_PROGRESS: readonly Phrase[] = ["I am studying for {degree} at {school}"];
