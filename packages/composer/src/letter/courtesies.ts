import { BRITISH_SIGN_OFFS, FIT, INTEREST, OFFER, SIGN_OFFS, SPARE_SIGN_OFFS, THANKS } from "../phrases/closings";
import { NAMED_GREETINGS, SPARE_GREETINGS, UNNAMED_GREETINGS } from "../phrases/openings";
import type { Ladder } from "../phrases/phrase";
import type { Material, Point } from "./material";
import { signature } from "./names";
import { type Thought, thought } from "./paragraph";

// One related line may be chance. Two are a reason to say that the experience fits.
const RELEVANT_POINTS_FOR_FIT = 2;

export const showsFit = (points: readonly Point[]): boolean =>
  points.filter(({ isRelevant }) => isRelevant).length >= Math.min(RELEVANT_POINTS_FOR_FIT, points.length || 1);

export function greeting({ brief, voice }: Material): string {
  const ladder = brief.job.recipient ? NAMED_GREETINGS : UNNAMED_GREETINGS;
  const words = voice.sayAt(ladder, voice.style.formality) ?? voice.say(SPARE_GREETINGS);
  return words ? `${words},` : "";
}

export function signOff({ brief, voice }: Material): string {
  const words =
    voice.sayAt(voice.british ? BRITISH_SIGN_OFFS : SIGN_OFFS, voice.style.formality) ?? voice.say(SPARE_SIGN_OFFS);
  const { name } = brief.author;
  return [words && `${words},`, name && signature(name)].filter(Boolean).join("\n");
}

/** Why the experience matters here, claimed only as far as the points bear out. */
export function fit({ voice }: Material, points: readonly Point[]): Thought[] {
  return points.length > 0 ? thought(voice.sayAt(showsFit(points) ? FIT : OFFER, voice.style.hedging), "; ") : [];
}

/** The next step that the author asks for, and their thanks. */
export function farewell({ voice }: Material, request: Ladder): Thought[] {
  const { hedging, warmth } = voice.style;
  const interest = thought(voice.sayAt(INTEREST, warmth), ", and ");
  const thanks = thought(voice.sayAt(THANKS, warmth), voice.style.avgSentenceLen === "long" ? "; " : null);
  return [...thought(voice.sayAt(request, hedging), ", and "), ...interest, ...thanks];
}
