import { relatedness } from "@sincerely/documents";
import { readRemarks } from "../grammar/own-words";
import { asTime } from "../grammar/time";
import { example, offered } from "../letter/example";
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
  ON_THAT_SUBJECT,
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

/** The achievement that bears on what was discussed. Any other would change the subject. */
function relatedWork({ brief: { note }, evidence, voice }: Material): Thought[] {
  const [nearest] = evidence
    .map((item) => ({ item, fit: note ? relatedness(item.fact.text, note) : 0 }))
    .filter(({ fit }) => fit >= ON_TOPIC_FROM)
    .sort((a, b) => b.fit - a.fit);
  return nearest ? [...thought(voice.say(ON_THAT_SUBJECT)), ...example(nearest.item, voice)] : [];
}

/** Why the author writes, then that they want the job: a paragraph each. */
function message(material: Material, { points, frame }: Extent, opening: Thought[]): [Thought[], Thought[]] {
  if (frame === "bare") return [opening, []];
  const { brief, voice } = material;
  const [best] = points > 0 && !brief.note ? material.points : [];
  return [
    [...opening, ...recollection(material), ...(points > 0 ? relatedWork(material) : [])],
    frame === "lean" ? [] : [...thought(voice.say(STILL_INTERESTED)), ...(best ? offered(best, voice) : [])],
  ];
}

/** A lone sentence of interest goes with the close. */
const withClose = ([opening, interest]: [Thought[], Thought[]], close: Thought[]): Thought[][] =>
  interest.length > 1 ? [opening, interest, close] : [opening, [...interest, ...close]];

export const followUp: Kind = {
  makesCase: false,
  subjects: FOLLOW_UP_SUBJECTS,
  attempts: asLetter(EXTENTS, (material, extent) => {
    const { voice } = material;
    const isBare = extent.frame === "bare";
    const thanks = isBare ? null : exclaimed(voice.sayAt(THANKS, voice.style.warmth), 1, voice);
    const close = [...thought(voice.sayAt(ASKING_FOR_NEWS, voice.style.hedging)), ...thought(thanks)];
    const said = message(material, extent, purpose(material, FOLLOWING_UP, FOLLOWING_UP_CONTACT));
    return withClose(said, close).map((thoughts) => paragraph(thoughts, voice));
  }),
};

export const thankYou: Kind = {
  makesCase: false,
  subjects: THANK_YOU_SUBJECTS,
  attempts: asLetter(EXTENTS, (material, extent) => {
    const { voice } = material;
    const isBare = extent.frame === "bare";
    const wishes = exclaimed(voice.sayAt(GOOD_WISHES, voice.style.warmth), 1, voice);
    const close = [...thought(voice.sayAt(AWAITING_NEWS, voice.style.hedging)), ...thought(wishes)];
    const said = message(material, extent, purpose(material, THANKING, THANKING_CONTACT));
    return withClose(said, isBare ? [] : close).map((thoughts) => paragraph(thoughts, voice));
  }),
};
