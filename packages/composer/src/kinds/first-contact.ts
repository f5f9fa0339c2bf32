import { countWords } from "@sincerely/prose";
import { introduce, skills } from "../letter/background";
import { body } from "../letter/body";
import { farewell, greeting } from "../letter/courtesies";
import { ENOUGH_FACTS, NO_ROOM_FOR_NOTE } from "../letter/notices";
import { keptOr, motive, ownPassage, replies } from "../letter/own-passages";
import { exclaimed, paragraph, thought } from "../letter/paragraph";
import { Thread } from "../letter/thread";
import { BRIEF_MEETING, BRIEF_THANKS, MEETING, MORE_IN_RESUME, SHORT_CALL } from "../phrases/closings";
import { CONNECT, CONNECTING_ABOUT, ON_MY_PATH } from "../phrases/messages";
import {
  APPLYING,
  GOODWILL,
  REACHING_OUT,
  SHORTEST_APPLYING,
  SHORTEST_REACHING_OUT,
  SUBJECTS,
  SUBJECTS_WITHOUT_ROLE,
} from "../phrases/openings";
import { isAddition } from "../planning/additions";
import { isSentence } from "../saying/say-fact";
import { asLetter, extentsUpTo, factsByNeed, type Kind, themesWithin } from "./kind";

// With fewer words of evidence than this, the close says a little more.
const SLIGHT_WORDS = 55;

/** Each answer of the user's ends a paragraph or has its own, so that it can join an edited letter and disturb nothing. */
export const coverLetter: Kind = {
  makesCase: true,
  attempts: asLetter(
    (material) => extentsUpTo(factsByNeed(material).length, material.plan.story !== null),
    (material, { facts, story, frame }) => {
      const { voice, plan } = material;
      const scope = { themes: themesWithin(material, facts), story, why: frame === "full" || frame === "plain" };
      if (frame === "bare") return [paragraph(thought(voice.say(SHORTEST_APPLYING)), voice), ...body(material, scope)];

      const isFull = frame === "full";
      const goodwill = isFull ? exclaimed(voice.sayAt(GOODWILL, voice.style.warmth), 2, voice) : null;
      const opening = keptOr(material, "opening", [...thought(voice.say(APPLYING)), ...thought(goodwill, ", and ")]);
      const first = scope.themes.find((theme) => !isAddition(theme))?.facts[0];
      const told = [
        paragraph([...opening, ...motive(material)], voice),
        ...body(material, scope, introduce(material, isFull, first)),
        paragraph(ownPassage(plan.gap ?? "", ON_MY_PATH, voice), voice),
        paragraph(replies(material), voice),
      ];
      const request = voice.style.avgSentenceLen === "short" ? BRIEF_MEETING : MEETING;
      const evidence = plan.themes.flatMap((theme) => theme.facts.map(({ text }) => text)).join("\n");
      const isSlight = isFull && countWords(evidence) < SLIGHT_WORDS;
      const closing = [
        ...(isFull ? skills(material, evidence) : []),
        ...thought(isSlight && facts >= ENOUGH_FACTS ? voice.say(MORE_IN_RESUME) : null),
        ...farewell(material, scope.why && facts > 0, request),
      ];
      return [...told, paragraph(keptOr(material, "close", closing), voice)];
    },
  ),
};

const MOST_FACTS = 2;

export const outreach: Kind = {
  makesCase: true,
  subjects: [SUBJECTS, SUBJECTS_WITHOUT_ROLE, ["Introduction"]],
  attempts: asLetter(
    (material) => extentsUpTo(Math.min(MOST_FACTS, factsByNeed(material).length), false),
    (material, { facts, frame }) => {
      const { voice } = material;
      const themes = themesWithin(material, facts);
      // So short a message has one theme, and no room to go through the post.
      const scope = {
        themes: themes.slice(0, 1).map((theme) => ({ ...theme, facts: themes.flatMap((each) => each.facts) })),
        why: false,
        story: false,
      };
      if (frame === "bare")
        return [paragraph(thought(voice.say(SHORTEST_REACHING_OUT)), voice), ...body(material, scope)];

      const namesSkills = frame === "full" && (voice.style.jargonLevel === "high" || facts === 0);
      const closing = [
        ...(namesSkills ? skills(material, "") : []),
        ...farewell(material, frame !== "lean" && facts > 0, SHORT_CALL),
      ];
      return [
        paragraph([...keptOr(material, "opening", thought(voice.say(REACHING_OUT))), ...motive(material)], voice),
        ...body(material, scope, introduce(material, false, themes[0]?.facts[0])),
        paragraph(keptOr(material, "close", closing), voice),
      ];
    },
  ),
};

/** One line with no sign-off, since the site shows who sent it: the job, one reason to accept, and the request. */
export const connectionNote: Kind = {
  makesCase: false,
  *attempts(material) {
    const { voice, say } = material;
    const hello = greeting(material).replace(/^Dear Hiring \w+/, "Hello");
    const own = motive(material);
    const request = thought(exclaimed(voice.sayAt(CONNECT, voice.style.hedging), 1, voice));
    const thanks = thought(voice.sayAt(BRIEF_THANKS, voice.style.warmth));
    const purposes = CONNECTING_ABOUT.flatMap((phrases) => voice.say(phrases) ?? []);
    const examples = factsByNeed(material)
      .filter((fact) => isSentence(say(fact)))
      .slice(0, 2)
      .map((fact) => new Thread(material).tell(fact));
    const reasons = [
      ...(own.length > 0 ? [[...own, ...(examples[0] ?? [])], own] : []),
      ...examples,
      introduce(material, false).thoughts,
      [],
    ];
    for (const reason of reasons) {
      const notice = own.every((said) => reason.includes(said)) ? undefined : NO_ROOM_FOR_NOTE;
      // A reason is not worth having at the cost of the job's name, unless it is the user's own.
      const isFromResume = reason.some((said) => !own.includes(said));
      for (const purpose of isFromResume ? purposes.slice(0, 2) : purposes) {
        for (const close of [[...request, ...thanks], request]) {
          const text = paragraph([...thought(purpose), ...reason, ...close], voice);
          yield { text: `${hello} ${text}`.trim(), notice };
        }
      }
    }
    yield { text: paragraph(request, voice), ...(own.length > 0 && { notice: NO_ROOM_FOR_NOTE }) };
  },
};
