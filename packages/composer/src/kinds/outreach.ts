import { body, NO_OPENING } from "../letter/body";
import { farewell } from "../letter/courtesies";
import { introduce } from "../letter/introduction";
import { motive } from "../letter/motive";
import { paragraph, thought } from "../letter/paragraph";
import { qualifications } from "../letter/qualifications";
import { SHORT_CALL } from "../phrases/closings";
import { REACHING_OUT, SHORTEST_REACHING_OUT, SUBJECTS, SUBJECTS_WITHOUT_ROLE } from "../phrases/openings";
import { asLetter, extentsUpTo, type Kind } from "./kind";

export const outreach: Kind = {
  makesCase: true,
  subjects: [SUBJECTS, SUBJECTS_WITHOUT_ROLE, ["Introduction"]],
  attempts: asLetter(extentsUpTo(2, 1), (material, { points: count, asks, frame }) => {
    const { voice } = material;
    const points = material.points.slice(0, count);
    if (frame === "bare")
      return [paragraph(thought(voice.say(SHORTEST_REACHING_OUT)), voice), ...body(material, points, 0, NO_OPENING)];

    const introduction = introduce(material, false);
    const namesSkills = frame === "full" && (voice.style.jargonLevel === "high" || points.length === 0);
    const closing = [
      ...(namesSkills ? qualifications(material, introduction.namesDegree, "") : []),
      ...farewell(material, frame === "lean" ? [] : points, SHORT_CALL),
    ];
    return [
      paragraph([...thought(voice.say(REACHING_OUT)), ...motive(material), ...introduction.thoughts], voice),
      ...body(material, points, asks, { text: "", place: introduction.place }),
      paragraph(closing, voice),
    ];
  }),
};
