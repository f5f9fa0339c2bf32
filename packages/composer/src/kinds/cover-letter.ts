import { body } from "../letter/body";
import { farewell, fit } from "../letter/courtesies";
import { introduce, qualifications } from "../letter/introduction";
import { paragraph, thought } from "../letter/paragraph";
import { MEETING } from "../phrases/closings";
import { APPLYING, GOODWILL, SHORTEST_APPLYING } from "../phrases/openings";
import { extentsUpTo, type Kind } from "./kind";

export const coverLetter: Kind = {
  extents: extentsUpTo(4, 2),
  subject: () => null,
  paragraphs(material, { points: count, asks, frame }) {
    const { voice } = material;
    const points = material.points.slice(0, count);
    if (frame === "bare")
      return [paragraph(thought(voice.say(SHORTEST_APPLYING)), voice), ...body(material, points, 0, null)];

    const isFull = frame === "full";
    const introduction = introduce(material, isFull);
    const opening = [
      ...thought(voice.say(APPLYING)),
      ...thought(isFull ? voice.sayAt(GOODWILL, voice.style.warmth) : null, ", and "),
      ...introduction.thoughts,
    ];
    const closing = [
      ...(frame === "lean" ? [] : fit(material, points)),
      ...(isFull ? qualifications(material, introduction) : []),
      ...farewell(material, MEETING),
    ];
    return [paragraph(opening, voice), ...body(material, points, asks, introduction.place), paragraph(closing, voice)];
  },
};
