import type { Evidence } from "../evidence/read-evidence";
import { REMINDERS } from "../phrases/messages";
import { placeSlots } from "./names";
import type { Thought } from "./paragraph";
import { tell } from "./tell";
import type { Voice } from "./voice";

/** One achievement that stands alone, with where it happened unless `before` has said so. */
export function example({ fact, clauses, ended }: Evidence, voice: Voice, before?: Evidence): Thought[] {
  const also = before !== undefined && before.fact.position?.employer === fact.position?.employer;
  const setting = fact.position && !also ? voice.say(["at {employer}"], placeSlots(fact.position)) : null;
  return tell(clauses, { setting, also, ended, joint: also ? ", and " : null }, voice);
}

/** An example with a word on why it is there, for a message that is about something else. */
export function offered(item: Evidence, voice: Voice): Thought[] {
  const [first, ...rest] = example(item, voice);
  const lead = voice.style.avgSentenceLen === "short" ? null : voice.say(REMINDERS);
  return first ? [{ text: lead ? `${lead}: ${first.text}` : first.text, joint: null }, ...rest] : [];
}
