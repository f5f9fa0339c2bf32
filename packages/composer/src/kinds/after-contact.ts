import { relatedness } from "@sincerely/documents";
import { readRemarks } from "../grammar/own-words";
import { asTime } from "../grammar/time";
import { offered } from "../letter/example";
import type { Material } from "../letter/material";
import { exclaimed, paragraph, type Thought, thought } from "../letter/paragraph";
import { GOOD_WISHES, THANKS } from "../phrases/closings";
import {
  ASKING_FOR_NEWS,
  AWAITING_NEWS,
  FOLLOW_UP_SUBJECTS,
  FOLLOWING_UP,
  FOLLOWING_UP_CONTACT,
  FURTHER_RECALLING,
  RECALLING,
  STILL_INTERESTED,
  THANK_YOU_SUBJECTS,
  THANKING,
  THANKING_CONTACT,
} from "../phrases/messages";
import type { Phrase } from "../phrases/phrase";
import { asLetter, type Extent, type Kind } from "./kind";

const EXTENTS: readonly Extent[] = [
  { points: 1, asks: 0, frame: "full" },
  { points: 0, asks: 0, frame: "plain" },
  { points: 0, asks: 0, frame: "lean" },
  { points: 0, asks: 0, frame: "bare" },
];

// From this relatedness, an achievement is about what was discussed.
const ON_TOPIC_FROM = 0.3;
const WE_DISCUSSED =
  /^\s*(?:we )?(?:mostly |mainly )?(?:(?:talked|spoke|chatted) (?:mostly |a lot )?about|discussed|went over|covered) /i;
const THEY_SAID =
  /\b(?:s?he|they) (?=(?:said|mentioned|told|asked|explained|described|suggested|showed|offered|promised|would|will)\b)/gi;

/** A conversation is spoken of only when the user has said whom it was with, or what it was about. */
function purpose(
  { brief: { contact, note }, voice }: Material,
  plain: readonly Phrase[],
  met: readonly Phrase[],
): Thought[] {
  if (!contact.who && !note) return thought(voice.say(plain));
  const when = asTime(contact.when ?? "");
  return thought(
    voice.say(met, { when: "{when}" })?.replace("{when}", () => (when ? ` ${when}` : "")) ?? voice.say(plain),
  );
}

function recollection({ brief, voice, names }: Material): Thought[] {
  const note = (brief.note ?? "")
    .replace(WE_DISCUSSED, "")
    .replace(THEY_SAID, "you ")
    .replace(/^(?:his|her) /i, "your ");
  return readRemarks(note, names).flatMap(({ shape, text }, index) => {
    if (shape === "sentence") return thought(text);
    const slots = { note: shape === "aim" ? `how ${text}` : text };
    return thought(index > 0 ? voice.say(FURTHER_RECALLING, slots) : voice.sayAt(RECALLING, voice.style.warmth, slots));
  });
}

/** The achievement nearest to what was discussed, or else the best one. */
function reminder({ brief, evidence, points, voice }: Material): Thought[] {
  const [nearest] = evidence
    .map((item) => ({ item, fit: brief.note ? relatedness(item.fact.text, brief.note) : 0 }))
    .filter(({ fit }) => fit >= ON_TOPIC_FROM)
    .sort((a, b) => b.fit - a.fit);
  const item = nearest?.item ?? points[0];
  return item ? offered(item, voice) : [];
}

function interest(material: Material, { points, frame }: Extent): Thought[] {
  if (frame === "lean" || frame === "bare") return [];
  return [...thought(material.voice.say(STILL_INTERESTED)), ...(points > 0 ? reminder(material) : [])];
}

export const followUp: Kind = {
  makesCase: false,
  subjects: FOLLOW_UP_SUBJECTS,
  attempts: asLetter(EXTENTS, (material, extent) => {
    const { voice } = material;
    const isBare = extent.frame === "bare";
    const thanks = isBare ? null : exclaimed(voice.sayAt(THANKS, voice.style.warmth), 1, voice);
    return [
      [...purpose(material, FOLLOWING_UP, FOLLOWING_UP_CONTACT), ...(isBare ? [] : recollection(material))],
      interest(material, extent),
      [...thought(voice.sayAt(ASKING_FOR_NEWS, voice.style.hedging)), ...thought(thanks)],
    ].map((thoughts) => paragraph(thoughts, voice));
  }),
};

export const thankYou: Kind = {
  makesCase: false,
  subjects: THANK_YOU_SUBJECTS,
  attempts: asLetter(EXTENTS, (material, extent) => {
    const { voice } = material;
    const isBare = extent.frame === "bare";
    const wishes = exclaimed(voice.sayAt(GOOD_WISHES, voice.style.warmth), 1, voice);
    const close = [...thought(voice.sayAt(AWAITING_NEWS, voice.style.hedging)), ...thought(wishes, ", and ")];
    return [
      [...purpose(material, THANKING, THANKING_CONTACT), ...(isBare ? [] : recollection(material))],
      [...interest(material, extent), ...(isBare ? [] : close)],
    ].map((thoughts) => paragraph(thoughts, voice));
  }),
};
