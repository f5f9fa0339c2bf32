import { relatedness } from "@sincerely/evidence";
import { asTime } from "../grammar/time";
import type { Material } from "../letter/material";
import { keptOr, ownPassage } from "../letter/own-passages";
import { exclaimed, paragraph, type Thought, thought } from "../letter/paragraph";
import { Thread } from "../letter/thread";
import { GOOD_WISHES, THANKS } from "../phrases/closings";
import {
  ASKING_FOR_NEWS,
  AWAITING_NEWS,
  FOLLOW_UP_SUBJECTS,
  FOLLOWING_UP,
  FOLLOWING_UP_CONTACT,
  ON_THAT_SUBJECT,
  RECALLING,
  REMINDERS,
  STILL_INTERESTED,
  THANK_YOU_SUBJECTS,
  THANKING,
  THANKING_CONTACT,
} from "../phrases/messages";
import type { Phrase } from "../phrases/phrase";
import { facingReader } from "../saying/own-words";
import { isSentence } from "../saying/say-fact";
import { asLetter, type Extent, factsByNeed, type Kind } from "./kind";

const EXTENTS: readonly Extent[] = [
  { facts: 1, story: false, frame: "full" },
  { facts: 0, story: false, frame: "plain" },
  { facts: 0, story: false, frame: "lean" },
  { facts: 0, story: false, frame: "bare" },
];

// From this relatedness, an achievement is about what was discussed.
const ON_TOPIC_FROM = 0.3;
/** Only as the first word, where it can mean nobody but the reader. */
const THEY_SAID =
  /^(?:s?he|they) (?=(?:said|mentioned|told|asked|explained|described|suggested|showed|offered|promised)\b)/i;

/** A conversation is spoken of only when the user has said with whom, when or about what. */
function purpose(
  { brief: { contact, note }, voice }: Material,
  plain: readonly Phrase[],
  met: readonly Phrase[],
): Thought[] {
  if (!contact.who && !contact.when && !note) return thought(voice.say(plain));
  const when = asTime(contact.when ?? "");
  return thought(
    voice.say(met, { when: "{when}" })?.replace("{when}", () => (when ? ` ${when}` : "")) ?? voice.say(plain),
  );
}

const recollection = ({ brief, voice }: Material): Thought[] =>
  ownPassage(facingReader((brief.note ?? "").replace(THEY_SAID, "you ")).text, RECALLING, voice);

/** The achievement that bears on what was discussed. Any other would change the subject. */
function relatedWork(material: Material): Thought[] {
  const { brief, candidates, voice } = material;
  const [nearest] = candidates
    .map(({ fact }) => ({ fact, fit: relatedness(fact.text, brief.note ?? "") }))
    .filter(({ fit }) => fit >= ON_TOPIC_FROM)
    .sort((a, b) => b.fit - a.fit);
  return nearest ? [...thought(voice.say(ON_THAT_SUBJECT)), ...new Thread(material).tell(nearest.fact)] : [];
}

/** Why the author writes, then that they want the job: a paragraph each. */
function message(material: Material, { facts, frame }: Extent, opening: Thought[]): [Thought[], Thought[]] {
  if (frame === "bare") return [opening, []];
  const { brief, voice, say } = material;
  const best = facts > 0 && !brief.note ? factsByNeed(material).find((fact) => isSentence(say(fact))) : undefined;
  const reminder = best ? [...thought(voice.say(REMINDERS)), ...new Thread(material).tell(best)] : [];
  return [
    [...opening, ...recollection(material), ...(facts > 0 ? relatedWork(material) : [])],
    frame === "lean" ? [] : [...thought(voice.say(STILL_INTERESTED)), ...reminder],
  ];
}

/** A lone sentence of interest goes with the close. */
const withClose = ([opening, interest]: [Thought[], Thought[]], close: Thought[]): Thought[][] =>
  interest.length > 1 ? [opening, interest, close] : [opening, [...interest, ...close]];

export const followUp: Kind = {
  makesCase: false,
  subjects: FOLLOW_UP_SUBJECTS,
  attempts: asLetter(
    () => EXTENTS,
    (material, extent) => {
      const { voice } = material;
      const isBare = extent.frame === "bare";
      const thanks = isBare ? null : exclaimed(voice.sayAt(THANKS, voice.style.warmth), 1, voice);
      const close = [...thought(voice.sayAt(ASKING_FOR_NEWS, voice.style.hedging)), ...thought(thanks)];
      const said = message(material, extent, purpose(material, FOLLOWING_UP, FOLLOWING_UP_CONTACT));
      return withClose(said, isBare ? close : keptOr(material, "close", close)).map((thoughts) =>
        paragraph(thoughts, voice),
      );
    },
  ),
};

export const thankYou: Kind = {
  makesCase: false,
  subjects: THANK_YOU_SUBJECTS,
  attempts: asLetter(
    () => EXTENTS,
    (material, extent) => {
      const { voice } = material;
      const isBare = extent.frame === "bare";
      const wishes = exclaimed(voice.sayAt(GOOD_WISHES, voice.style.warmth), 1, voice);
      const close = [...thought(voice.sayAt(AWAITING_NEWS, voice.style.hedging)), ...thought(wishes)];
      const said = message(material, extent, purpose(material, THANKING, THANKING_CONTACT));
      return withClose(said, isBare ? [] : keptOr(material, "close", close)).map((thoughts) =>
        paragraph(thoughts, voice),
      );
    },
  ),
};
