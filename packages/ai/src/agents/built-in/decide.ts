import { type Choice, type Intent, type IntentKind, isIn } from "@sincerely/core";
import { choicesIn, describeIntent, type Reading, scopeOf, settle } from "@sincerely/intents";
import type { Question } from "@sincerely/workspace";
import { PLAINLY } from "../../tools/turn";
import { asAnswer, readsAsAnswer } from "./open-question";

/** What is to be done about a message. `unclear` holds the readings of the first request that was not plain. */
export type Decision = { intents: Intent[]; savesAtOnce?: boolean; unclear?: { text: string; choices: Choice[] } };

// Words enter the letter unasked only when they are plainly a reason for applying.
const UNASKED_MOTIVE_FROM = 0.9;
const MAX_CHOICES = 3;
/** These mean nothing without their question. */
const ONLY_ANSWERS = new Set<IntentKind>(["is-name", "is-when", "is-topic", "is-reply", "story", "skip"]);

function actOn(reading: Reading, asked: Question | null): Intent | null {
  if (asked && readsAsAnswer(reading, asked)) return asAnswer(reading, asked);
  const intent = settle(reading);
  // An approval teaches the style.
  if (intent?.kind === "approve" && reading[0].chance < PLAINLY) return null;
  if (intent?.kind === "motive" && reading[0].chance < UNASKED_MOTIVE_FROM) return null;
  return intent && ONLY_ANSWERS.has(intent.kind) && intent.kind !== "skip" ? null : intent;
}

/** Words that were told with no request, as what could be done with them. */
export function usesOf({ kind, text, slots }: Intent): Choice[] {
  // A word or two of it is no sentence.
  const words = { words: slots.words?.every((one) => one.split(" ").length > 2) ? slots.words : [text] };
  const uses: Intent[] =
    kind === "is-name"
      ? (["recipient", "company"] as const).map((use) => ({ kind: use, text, slots }))
      : (["add", "remember"] as const).map((use) => ({ kind: use, text, slots: words }));
  return uses.flatMap((intent) => {
    const label = describeIntent(intent);
    return label ? { label, intent } : [];
  });
}

function choicesFor(reading: Reading, asked: Question | null): Choice[] {
  const [{ intent }] = reading;
  const isTelling = isIn(intent, "telling") && !["yes", "no", "skip"].includes(intent.kind);
  // A draft that waits for an answer cannot go on without a way to give it.
  const answersOther = ONLY_ANSWERS.has(intent.kind) && asked?.topic === "when";
  const isAwaited = asked && !answersOther && (isTelling || !["why", "story"].includes(asked.topic));
  const answer = asked && isAwaited ? choicesIn([{ intent: asAnswer(reading, asked), chance: 1 }]) : [];
  const others = choicesIn(reading).filter((choice) => !ONLY_ANSWERS.has(choice.intent.kind));
  return [...answer, ...others, ...(isTelling ? usesOf(intent) : [])]
    .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at)
    .slice(0, MAX_CHOICES);
}

export function decide(readings: readonly Reading[], asked: Question | null): Decision {
  const acted = readings.map((reading) => actOn(reading, asked));
  const unclear = readings[acted.indexOf(null)];
  const isPlain = ([{ intent, chance }]: Reading) =>
    intent.lasting ||
    (["never-say", "no-limit"].includes(intent.kind) &&
      chance >= PLAINLY &&
      (intent.kind === "no-limit" || scopeOf(intent.text) === "all"));
  return {
    savesAtOnce: readings.some(isPlain),
    intents: acted.filter((intent) => intent !== null),
    ...(unclear && { unclear: { text: unclear[0].intent.text, choices: choicesFor(unclear, asked) } }),
  };
}
