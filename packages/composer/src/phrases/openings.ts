import type { Ladder, Phrase } from "./phrase";

export const APPLYING: readonly Phrase[] = [
  "I am [writing to apply|applying|applying] for {job}",
  "[please accept this letter as|please accept|here is] my application for {job}",
  "I [wish to be considered for|would like to be considered for|hope you will consider me for] {job}",
  "[your {advert} for|your {advert} for|you are looking for] {aRole}[ at {company} prompts me to apply| at {company} led me to apply|, and I would like to apply to {company}]",
  "[this letter accompanies|this is|this is] my application for {job}",
  "[please consider my application for|please consider me for|I am getting in touch to apply for] {job}",
  "{company} is [seeking|hiring|hiring] {aRole}, and I would like to apply",
  "I [read with interest about|read about|saw] {job} and [would like|would like|want] to apply",
  "[I write to put|I would like to put|I am putting] my name forward for {job}",
  "[I am submitting|I am sending|I am sending] my {resume} for {job}",
  "I would like to apply for {job}",
  "[I write in response to|I am responding to|I saw] your {advert} for {job}[|| and want to apply]",
];

export const REACHING_OUT: readonly Phrase[] = [
  "I am [writing regarding|writing about|getting in touch about] {job}",
  "I [understand|see|saw] that {company} is hiring {aRole}",
  "[this message concerns|this is a short note about|a quick note about] {job}",
  "I [would like|would like|wanted] to introduce myself as a candidate for {job}",
  "your {advert} for {job} [prompts me to write|led me to write|got me writing]",
  "[having read about|having read about|I read about] {job}[, I would like|, I would like| and wanted] to introduce myself",
  "I am interested in {job}",
  "{company} is [seeking|hiring|hiring] {aRole}, so I [am writing|am writing|wanted] to introduce myself",
  "[your {advert} for|your {advert} for|I noticed] {job}[ came to my attention| caught my attention|]",
  "{job} is the reason I am writing",
];

export const SHORTEST_APPLYING: readonly Phrase[] = [
  "I am applying for {job}",
  "[please consider me|please consider me|this is my application] for {job}",
];
export const SHORTEST_REACHING_OUT: readonly Phrase[] = ["I am interested in {job}", "I am writing about {job}"];

export const SUBJECTS: readonly Phrase[] = [
  "[{role} position|{role} role|{role} role] at {company}",
  "[Regarding|About|About] the {role} [position|role|role]",
  "[Introduction|Introducing myself|Hello]: {role}",
];
export const SUBJECTS_WITHOUT_ROLE: readonly Phrase[] = ["Your opening at {company}", "About your job {advert}"];

/** `{since}` is when this position began, which after a promotion is not when its holder joined. */
export const CURRENT_POSITION: readonly Phrase[] = [
  "I have been {aTitle} at {employer} since {since}",
  "[at present I am|I currently work as|right now I am] {aTitle} at {employer}",
  "I work as {aTitle} at {employer}",
];
export const CURRENT_EMPLOYER: readonly Phrase[] = ["I currently work at {employer}"];
export const CURRENT_TITLE: readonly Phrase[] = ["I currently work as {aTitle}"];
export const LAST_POSITION: readonly Phrase[] = [
  "most recently I was {aTitle} at {employer}",
  "my [most recent position|last role|last job] was as {aTitle} at {employer}",
];
export const UNDATED_POSITION: readonly Phrase[] = ["I have worked as {aTitle} at {employer}"];

/** By warmth. Only the warmest say this much before they have made their case. */
export const GOODWILL: Ladder = [[], [], [], [], [], [], ["I would [be delighted|love|love] to work with you"]];

/** By formality. */
export const NAMED_GREETINGS: Ladder = [
  ["Hi {firstName}"],
  ["Hi {firstName}"],
  ["Hello {firstName}"],
  ["Hello {recipient}"],
  ["Dear {recipient}"],
];
export const UNNAMED_GREETINGS: Ladder = [
  ["Hi there"],
  ["Hi there"],
  ["Hello"],
  ["Dear Hiring Team"],
  ["Dear Hiring Manager"],
];
export const SPARE_GREETINGS: readonly Phrase[] = ["Hello {recipient}", "Hello", "Dear Hiring Manager", "Good day"];

/** For a reader with a name, and for one without. */
export const HABITUAL_GREETINGS = {
  dear: ["Dear {recipient}", "Dear Hiring Manager"],
  hello: ["Hello [{recipient}|{firstName}|{firstName}]", "Hello"],
  hi: ["Hi {firstName}", "Hi there"],
  hey: ["Hey {firstName}", "Hey there"],
  name: ["{firstName}", "Hello"],
} as const;
