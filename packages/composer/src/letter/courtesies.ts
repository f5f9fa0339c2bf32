import { FIT, INTEREST, OFFER, THANKS } from "../phrases/closings";
import type { Ladder } from "../phrases/phrase";
import type { Material, Point } from "./material";
import { exclaimed, type Thought, thought } from "./paragraph";

// One related line may be chance. Two are a reason to say that the experience fits.
const RELEVANT_POINTS_FOR_FIT = 2;

export const showsFit = (points: readonly Point[]): boolean =>
  points.filter(({ isRelevant }) => isRelevant).length >= Math.min(RELEVANT_POINTS_FOR_FIT, points.length || 1);

/** Why the experience matters here, claimed only as far as the points bear out. */
export function fit({ voice }: Material, points: readonly Point[]): Thought[] {
  return points.length > 0 ? thought(voice.sayAt(showsFit(points) ? FIT : OFFER, voice.style.hedging), "; ") : [];
}

/** The next step that the author asks for, and their thanks. */
export function farewell({ voice }: Material, request: Ladder): Thought[] {
  const { hedging, warmth } = voice.style;
  const interest = thought(voice.sayAt(INTEREST, warmth), ", and ");
  const thanks = thought(
    exclaimed(voice.sayAt(THANKS, warmth), 1, voice),
    voice.style.avgSentenceLen === "long" ? "; " : null,
  );
  return [...thought(voice.sayAt(request, hedging), ", and "), ...interest, ...thanks];
}
