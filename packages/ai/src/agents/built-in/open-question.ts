import { type Intent, type IntentKind, JOB_NAMES } from "@sincerely/core";
import { chanceOf, type Reading, type ReadOptions, readAs } from "@sincerely/intents";
import type { Question } from "@sincerely/workspace";

type Answering = {
  /** What a message that answers it reads as. The first is what its button means. */
  kinds: [IntentKind, ...IntentKind[]];
  /** How many times likelier the question makes those. It is more where a draft is waiting for the answer. */
  boost: number;
  /** The chance from which it is taken as the answer. It is high where the words go into the letter. */
  sureFrom?: number;
};

const ANSWERS: Record<Question["topic"], Answering> = {
  why: { kinds: ["motive"], boost: 1, sureFrom: 0.8 },
  story: { kinds: ["story"], boost: 4, sureFrom: 0.8 },
  role: { kinds: ["is-name"], boost: 40 },
  company: { kinds: ["is-name"], boost: 40 },
  who: { kinds: ["is-name", "recipient"], boost: 15 },
  when: { kinds: ["is-when"], boost: 15 },
  discussed: { kinds: ["is-topic", "story", "about-me"], boost: 15 },
  question: { kinds: ["write-answer"], boost: 30 },
  reply: { kinds: ["is-reply", "about-me", "story", "motive", "yes", "no", "is-when", "is-name"], boost: 8 },
};

const ANSWERED_FROM = 0.6;
// More, and a name that the reader has never met would read as passing on the question.
const MAX_PASS_BOOST = 5;

export function expectedAfter(asked: Question | null): ReadOptions["expected"] {
  if (!asked) return {};
  const { kinds, boost } = ANSWERS[asked.topic];
  const passing = Math.min(boost, MAX_PASS_BOOST);
  // A name may come with what it is the name of.
  const named = kinds[0] === "is-name" ? JOB_NAMES : [];
  return { skip: passing, no: passing, ...Object.fromEntries([...kinds, ...named].map((kind) => [kind, boost])) };
}

export const isAnswer = ({ kind }: Intent, asked: Question | null): boolean =>
  asked !== null && ANSWERS[asked.topic].kinds.includes(kind);

/** "No" passes on a question of the assistant's, but it answers a form's: "Will you need sponsorship?" */
export const passes = (intent: Intent, asked: Question | null): boolean =>
  intent.kind === "skip" || (intent.kind === "no" && !isAnswer(intent, asked));

/** The request as the answer to the question, however unlikely that is. */
export const asAnswer = ([{ intent }]: Reading, { topic }: Question): Intent =>
  isAnswer(intent, { topic }) ? intent : readAs(ANSWERS[topic].kinds[0], intent.text);

/** An open question makes an answer likelier. It never makes one of a message that reads as something else. */
export const readsAsAnswer = (reading: Reading, asked: Question): boolean =>
  chanceOf(reading, ...ANSWERS[asked.topic].kinds) >= (ANSWERS[asked.topic].sureFrom ?? ANSWERED_FROM);
