import {
  type Choice,
  type Intent,
  type IntentKind,
  KIND_TRAITS,
  KIND_WRITTEN_BY,
  NUDGE_IDS,
  NUDGES,
  type Slot,
} from "@sincerely/core";
import { withArticle } from "@sincerely/english";
import type { Reading } from "./reader";

/** A kind as its button words it. The first wording whose arguments are all there is used. A kind with none has no button. */
const LABELS: Partial<Record<IntentKind, string[]>> = {
  shorter: ["Shorten {part}", "Make it shorter"],
  longer: ["Make it longer"],
  drop: ["Take out {part}"],
  add: ["Add {words}", "Add {fact} from my resume"],
  replace: ["Change {old} to {new}", "Do without {old}"],
  correct: ["Correct {old} to {new}", "Correct it to {new}"],
  move: ["Move {part}"],
  swap: ["Swap those parts"],
  split: ["Split the paragraph"],
  join: ["Join the paragraphs"],
  greeting: ["Open with {new}"],
  "sign-off": ["Sign off with {new}"],
  recipient: ["Address it to {name}"],
  signature: ["Sign it {name}"],
  company: ["The employer is {name}"],
  role: ["The job title is {name}"],
  "my-voice": ["Make it sound like me"],
  proofread: ["Fix the typos"],
  ready: ["Check it and mend what is flagged"],
  "drop-untrue": ["Take out what my facts don't support"],
  again: ["Write a new version"],
  "never-say": ["Never say {old} in any draft"],
  "no-limit": ["Lift my length limit"],
  remember: ["Keep {words} as a fact"],
  "about-me": ["Keep {words} as a fact"],
  approve: ["Approve this draft"],
  motive: ["That is why I want this job: put it in the letter"],
  story: ["That is my story: put it in the letter"],
  "is-name": ["The name is {name}"],
  "is-when": ["We spoke {when}"],
  "is-topic": ["That is what we discussed"],
  "is-reply": ["That is my answer to the form's question"],
  skip: ["Skip the question"],
  "ask-fit": ["How well do I fit?"],
  "ask-missing": ["What am I missing?"],
  "ask-need": ["Does the post ask for {topic}?"],
  "ask-wants": ["What do they ask for?"],
  "ask-duties": ["What is the work?"],
  "ask-employer": ["Who are they?"],
  "ask-post": ["Find {topic} in the post"],
  "ask-pay": ["What does it pay?"],
  "ask-deadline": ["When is the deadline?"],
  "ask-place": ["Where is the job?"],
  "ask-hours": ["What are the hours?"],
  "ask-benefits": ["What are the benefits?"],
  "ask-apply": ["How do I apply?"],
  "ask-contact": ["Whom do I write to?"],
  "ask-length": ["How long is the draft?"],
  "ask-unused": ["What have I not used?"],
  "ask-said": ["Does the draft mention {topic}?"],
  "ask-ready": ["Is the draft ready?"],
  "ask-help": ["What can you do?"],
};

const LONGEST_QUOTE = 60;

const quoted = (words: string) =>
  `“${words.length > LONGEST_QUOTE ? `${words.slice(0, words.lastIndexOf(" ", LONGEST_QUOTE))}…` : words}”`;

/** What acting on it would do, in a few words. Null when there is nothing to offer. */
export function describeIntent({ kind, slots, lasting }: Intent): string | null {
  const [nudge, draft] = [NUDGE_IDS.find((id) => id === kind), KIND_WRITTEN_BY[kind]];
  if (nudge) return NUDGES[nudge].label + (lasting ? ", in every draft" : "");
  if (draft) return `Write ${withArticle(KIND_TRAITS[draft].name)}`;
  for (const wording of LABELS[kind] ?? []) {
    const [opening, slot, middle, other, end] = wording.split(/[{}]/);
    const [first, second] = [slot, other].map((name) => (name ? slots[name as Slot]?.[0] : ""));
    if (first !== undefined && second !== undefined)
      return [opening, first && quoted(first), middle, second && quoted(second), end].join("");
  }
  return null;
}

const MAX_CHOICES = 3;
const OFFERED_FROM = 0.03;

/** The best readings of a request that was not clear. */
export const choicesIn = (reading: Reading): Choice[] =>
  reading
    .flatMap(({ intent, chance }) => {
      const label = chance >= OFFERED_FROM && describeIntent(intent);
      return label ? { label, intent } : [];
    })
    .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at)
    .slice(0, MAX_CHOICES);
