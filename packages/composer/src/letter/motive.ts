import { readRemarks } from "../grammar/own-words";
import { AIM, FURTHER_TOPIC, REASON, TOPIC } from "../phrases/messages";
import type { Material } from "./material";
import { type Thought, thought } from "./paragraph";

/** Why this employer, in the user's own words. With no note there is no motive. */
export function motive({ brief, voice, names }: Material): Thought[] {
  const wasReason = /^\W*because (?!of)/i.test(brief.note ?? "");
  return readRemarks(brief.note ?? "", names).flatMap(({ shape, text }, index) => {
    const frames = {
      aim: AIM,
      topic: index > 0 ? FURTHER_TOPIC : TOPIC,
      sentence: wasReason && index === 0 ? REASON : [],
    };
    return thought(voice.say(frames[shape], { note: text }) ?? text);
  });
}
