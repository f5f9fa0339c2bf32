import type { Habits, WritingStyleSummary } from "@sincerely/core";
import { exclaimed, paragraph, reflow, thought } from "./letter/paragraph";
import { usualGreeting, usualSignOff } from "./letter/salutations";
import { voiceOf } from "./letter/voice";
import { FIT, MEETING, THANKS } from "./phrases/closings";
import { APPLYING, GOODWILL } from "./phrases/openings";

// An invented application. The wording around it is the writer's own, so the preview shows what a draft would do.
const SLOTS = {
  job: "the Operations Lead role at Alder Books",
  position: "the Operations Lead role",
  company: "Alder Books",
  firm: "Alder Books",
};
const METHODS = {
  low: "how we reorder stock",
  medium: "our inventory system",
  high: "our SKU-level demand forecasting",
};

/** A few sentences in this style, between its greeting and its sign-off, for showing what a setting does. */
export function previewParagraph(style: WritingStyleSummary, habits: Habits): string {
  const voice = voiceOf({ style, habits, facts: [], neverUse: [], variant: 0 }, "preview", SLOTS);
  const [delays, people] = style.usesMetrics
    ? ["late orders by 30%", "six new colleagues"]
    : ["late orders", "new colleagues"];
  const method = METHODS[style.jargonLevel];
  const first =
    style.avgSentenceLen === "short"
      ? [`I reorganized ${method}`, `that cut ${delays}`]
      : [`I cut ${delays} by reorganizing ${method}`];
  const second = `I also trained ${people}`;
  const listed = { paragraph: [], mixed: [[second]], bullet: [first, [second]] }[style.structurePref];
  const told = { paragraph: [...first, second], mixed: first, bullet: [] }[style.structurePref];
  const opening = [
    ...thought(voice.say(APPLYING.slice(0, 1))),
    ...thought(exclaimed(voice.sayAt(GOODWILL, style.warmth), 2, voice), ", and "),
    ...told.flatMap((text, index) => thought(text, index === 0 ? null : text === second ? "; " : ", and ")),
  ];
  const claim = voice.sayAt(FIT, style.hedging);
  const close = [
    ...thought(claim),
    ...thought(voice.sayAt(MEETING, style.hedging), claim ? ", and " : null),
    ...thought(exclaimed(voice.sayAt(THANKS, style.warmth), 1, voice)),
  ];
  const items = listed.map(
    (texts) =>
      `- ${paragraph(
        texts.flatMap((text) => thought(text)),
        voice,
      )}`,
  );
  const body =
    items.length === 0
      ? reflow([paragraph([...opening, ...close], voice)], voice)
      : [paragraph(opening, voice), items.join("\n"), paragraph(close, voice)];
  return [usualGreeting(voice, habits.greeting), body.join("\n\n"), usualSignOff(voice, habits.signOff)].join("\n");
}
