import { countWords } from "@sincerely/prose";
import { introduce, skills } from "../letter/background";
import { body } from "../letter/body";
import { farewell } from "../letter/courtesies";
import { ENOUGH_FACTS } from "../letter/notices";
import { motive, ownPassage, replies } from "../letter/own-passages";
import { exclaimed, paragraph, thought } from "../letter/paragraph";
import { BRIEF_MEETING, MEETING, MORE_IN_RESUME } from "../phrases/closings";
import { ON_MY_PATH } from "../phrases/messages";
import { APPLYING, GOODWILL, SHORTEST_APPLYING } from "../phrases/openings";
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
      const told = [
        paragraph([...thought(voice.say(APPLYING)), ...thought(goodwill, "; "), ...motive(material)], voice),
        ...body(material, scope, introduce(material, isFull, scope.themes[0]?.facts[0])),
        paragraph(ownPassage(plan.gap ?? "", ON_MY_PATH, voice), voice),
        paragraph(replies(material), voice),
      ];
      const request = voice.style.avgSentenceLen === "short" ? BRIEF_MEETING : MEETING;
      const evidence = plan.themes.flatMap((theme) => theme.facts.map(({ text }) => text)).join("\n");
      const isSlight = isFull && countWords(evidence) < SLIGHT_WORDS;
      const closing = [
        ...(isFull ? skills(material, evidence) : []),
        ...thought(isSlight && facts >= ENOUGH_FACTS ? voice.say(MORE_IN_RESUME) : null, "; "),
        ...farewell(material, scope.why && facts > 0, request),
      ];
      return [...told, paragraph(closing, voice)];
    },
  ),
};
