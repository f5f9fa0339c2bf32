import { introduce, skills } from "../letter/background";
import { body } from "../letter/body";
import { farewell } from "../letter/courtesies";
import { motive } from "../letter/own-passages";
import { paragraph, thought } from "../letter/paragraph";
import { SHORT_CALL } from "../phrases/closings";
import { REACHING_OUT, SHORTEST_REACHING_OUT, SUBJECTS, SUBJECTS_WITHOUT_ROLE } from "../phrases/openings";
import { asLetter, extentsUpTo, factsByNeed, type Kind, themesWithin } from "./kind";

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
        paragraph([...thought(voice.say(REACHING_OUT)), ...motive(material)], voice),
        ...body(material, scope, introduce(material, false, themes[0]?.facts[0])),
        paragraph(closing, voice),
      ];
    },
  ),
};
