import { body, NO_OPENING } from "../letter/body";
import { farewell } from "../letter/courtesies";
import { openLetter } from "../letter/opening";
import { paragraph, thought } from "../letter/paragraph";
import { qualifications } from "../letter/qualifications";
import { BRIEF_MEETING, MEETING } from "../phrases/closings";
import { SHORTEST_APPLYING } from "../phrases/openings";
import { asLetter, extentsUpTo, type Kind } from "./kind";

export const coverLetter: Kind = {
  makesCase: true,
  attempts: asLetter(extentsUpTo(4, 2), (material, { points: count, asks, frame }) => {
    const { voice } = material;
    const points = material.points.slice(0, count);
    if (frame === "bare")
      return [paragraph(thought(voice.say(SHORTEST_APPLYING)), voice), ...body(material, points, 0, NO_OPENING)];

    const opening = openLetter(material, points, frame === "full");
    const told = [
      opening.text,
      ...body(
        material,
        points.filter((point) => point !== opening.point),
        asks,
        opening,
      ),
    ];
    const request = voice.style.avgSentenceLen === "short" ? BRIEF_MEETING : MEETING;
    const closing = [
      ...(frame === "full" ? qualifications(material, opening.namesDegree, told.join("\n")) : []),
      ...farewell(material, frame === "lean" ? [] : points, request),
    ];
    return [...told, paragraph(closing, voice)];
  }),
};
