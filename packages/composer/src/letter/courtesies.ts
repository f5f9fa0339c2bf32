import { SIGN_OFF_WORDS } from "@sincerely/core";
import { BRITISH_SIGN_OFFS, FIT, INTEREST, OFFER, SIGN_OFFS, SPARE_SIGN_OFFS, THANKS } from "../phrases/closings";
import { HABITUAL_GREETINGS, NAMED_GREETINGS, SPARE_GREETINGS, UNNAMED_GREETINGS } from "../phrases/openings";
import type { Ladder } from "../phrases/phrase";
import { keptPart } from "../saying/kept";
import type { Material } from "./material";
import { signature } from "./names";
import { exclaimed, type Thought, thought } from "./paragraph";

export function greeting({ brief, voice }: Material): string {
  const kept = keptPart(brief, "greeting", "unnamed-greeting");
  if (kept) return kept;
  const habit = brief.habits?.greeting;
  const isNamed = voice.say(["{recipient}"]) !== null;
  // A sample with no greeting is seldom a letter, so "none" says nothing of how the author opens one.
  const usual = habit && habit !== "none" ? voice.say([HABITUAL_GREETINGS[habit][isNamed ? 0 : 1]]) : null;
  const words =
    usual ??
    voice.sayAt(isNamed ? NAMED_GREETINGS : UNNAMED_GREETINGS, voice.style.formality) ??
    voice.say(SPARE_GREETINGS);
  return words ? `${words},` : "";
}

export function signOff({ brief, voice }: Material): string {
  const kept = keptPart(brief, "sign-off");
  if (kept) return kept;
  const { habits, author } = brief;
  const habit = habits?.signOff;
  const words =
    (habit && habit !== "none" ? voice.say([SIGN_OFF_WORDS[habit]]) : null) ??
    voice.sayAt(voice.british ? BRITISH_SIGN_OFFS : SIGN_OFFS, voice.style.formality) ??
    voice.say(SPARE_SIGN_OFFS);
  return [words && `${words},`, author.name && signature(author.name)].filter(Boolean).join("\n");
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
