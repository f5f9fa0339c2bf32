import { FIT, INTEREST, OFFER, THANKS } from "../phrases/closings";
import type { Ladder } from "../phrases/phrase";
import type { Material } from "./material";
import { exclaimed, type Thought, thought } from "./paragraph";

// One related line may be chance. Two are a reason to say that the experience fits.
const RELEVANT_FACTS_FOR_FIT = 2;
// Someone this warm would rather say too much than too little.
const EFFUSIVE_FROM = 0.75;

export function showsFit({ plan, candidates }: Material): boolean {
  const told = candidates.filter(({ fact }) => plan.themes.some(({ facts }) => facts.includes(fact)));
  return (
    told.filter(({ isRelevant, evidence }) => isRelevant || evidence.length > 0).length >=
    Math.min(RELEVANT_FACTS_FOR_FIT, told.length || 1)
  );
}

/** The fit, claimed only as far as the facts bear out, then the next step that the author asks for, and their thanks. */
export function farewell(material: Material, claimsFit: boolean, request: Ladder): Thought[] {
  const { voice } = material;
  const { hedging, warmth } = voice.style;
  const interest = thought(voice.sayAt(INTEREST, warmth), ", and ");
  const claim = thought(claimsFit ? voice.sayAt(showsFit(material) ? FIT : OFFER, hedging) : null, "; ");
  const lastJoint = claim.length > 0 ? "; " : ", and ";
  const thanks = thought(
    exclaimed(voice.sayAt(THANKS, warmth), 1, voice),
    voice.style.avgSentenceLen === "long" ? lastJoint : null,
  );
  const step = voice.sayAt(request, hedging);
  // A question is what the reader should be left with.
  if (step?.endsWith("?")) return [...claim, ...interest, ...thought(step), ...thanks];
  // Three wishes in a row are one too many.
  const isCrowded = claim.length > 0 && warmth < EFFUSIVE_FROM;
  return [...claim, ...thought(step, claim.length > 0 ? ", and " : "; "), ...(isCrowded ? [] : interest), ...thanks];
}
