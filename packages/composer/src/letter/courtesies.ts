import { FIT, INTEREST, OFFER, THANKS } from "../phrases/closings";
import type { Ladder } from "../phrases/phrase";
import { keptPart } from "../saying/kept";
import type { Material } from "./material";
import { signature } from "./names";
import { exclaimed, type Thought, thought } from "./paragraph";
import { usualGreeting, usualSignOff } from "./salutations";

export const greeting = ({ brief, voice }: Material): string =>
  keptPart(brief, "greeting", "unnamed-greeting") || usualGreeting(voice, brief.habits?.greeting);

export function signOff({ brief, voice }: Material): string {
  const { habits, author } = brief;
  const lines = [usualSignOff(voice, habits?.signOff), author.name && signature(author.name)];
  return keptPart(brief, "sign-off") || lines.filter(Boolean).join("\n");
}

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
  const interest = voice.sayAt(INTEREST, warmth);
  const claim = thought(claimsFit ? voice.sayAt(showsFit(material) ? FIT : OFFER, hedging) : null);
  const thanks = thought(exclaimed(voice.sayAt(THANKS, warmth), 1, voice));
  const step = voice.sayAt(request, hedging);
  const afterClaim = claim.length > 0 ? ", and " : null;
  // A question is what the reader should be left with.
  if (step?.endsWith("?")) return [...claim, ...thought(interest, afterClaim), ...thought(step), ...thanks];
  // Three wishes in a row are one too many.
  const isCrowded = claim.length > 0 && warmth < EFFUSIVE_FROM;
  const wish = thought(isCrowded ? null : interest, step ? ", and " : afterClaim);
  return [...claim, ...thought(step, afterClaim), ...wish, ...thanks];
}
