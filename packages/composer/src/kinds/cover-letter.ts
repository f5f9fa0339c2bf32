import { body, NO_OPENING } from "../letter/body";
import { farewell, fit } from "../letter/courtesies";
import { introduce, qualifications } from "../letter/introduction";
import { paragraph, thought } from "../letter/paragraph";
import { toPassages } from "../letter/passages";
import { MEETING } from "../phrases/closings";
import { APPLYING, APPLYING_WITH_DUTY, GOODWILL, SHORTEST_APPLYING } from "../phrases/openings";
import { asLetter, extentsUpTo, type Kind } from "./kind";

export const coverLetter: Kind = {
  makesCase: true,
  attempts: asLetter(extentsUpTo(4, 2), (material, { points: count, asks, frame }) => {
    const { voice, brief } = material;
    const points = material.points.slice(0, count);
    if (frame === "bare")
      return [paragraph(thought(voice.say(SHORTEST_APPLYING)), voice), ...body(material, points, 0, NO_OPENING)];

    const isFull = frame === "full";
    const introduction = introduce(material, isFull);
    const ask = toPassages(points, asks)[0]?.ask;
    const namesDuty = ask?.grammar === "duty" && voice.style.avgSentenceLen !== "short" && brief.variant % 2 === 0;
    const purpose = (namesDuty ? voice.say(APPLYING_WITH_DUTY, { duty: ask.text }) : null) ?? voice.say(APPLYING);
    const goodwill = isFull ? voice.sayAt(GOODWILL, voice.style.warmth) : null;
    const opening = paragraph([...thought(purpose), ...thought(goodwill, "; "), ...introduction.thoughts], voice);
    const closing = [
      ...(isFull ? qualifications(material, introduction) : []),
      ...(frame === "lean" ? [] : fit(material, points)),
      ...farewell(material, MEETING),
    ];
    return [
      opening,
      ...body(material, points, asks, { text: opening, place: introduction.place }),
      paragraph(closing, voice),
    ];
  }),
};
