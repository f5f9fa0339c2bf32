import type { ChoiceDescriptor, ScaleDescriptor, WritingStyleSummary } from "@sincerely/core";

/** From 0 up to 1 in equal bands. Seven are narrower than a nudge, so every nudge changes the instruction. */
export const SCALE_PHRASES: Record<ScaleDescriptor, readonly string[]> = {
  formality: [
    "Write very casually, as to a friend, with contractions throughout.",
    "Write casually, with contractions and everyday words.",
    "Write in a relaxed, conversational way, with contractions.",
    "Write in a plain professional register; contractions are fine.",
    "Write in a polished professional register, with few contractions.",
    "Write formally, without contractions.",
    "Write very formally, with traditional courtesies and no contractions.",
  ],
  warmth: [
    "Stay strictly matter-of-fact, with no pleasantries.",
    "Stay reserved, with minimal pleasantries.",
    "Be courteous but restrained.",
    "Be polite and pleasant.",
    "Be friendly, and thank the reader.",
    "Be warm, with thanks and open interest in the reader.",
    "Be very warm, enthusiastic and appreciative.",
  ],
  hedging: [
    "Be direct, with no hedging.",
    "Be confident, and rarely hedge.",
    "Soften a wish now and then, but never an achievement.",
    "Soften some statements of fit and wishes, but never an achievement.",
    'Be modest about fit and wishes ("I think"), but never about an achievement.',
    'Be tentative about fit and wishes ("I hope"), but never about an achievement.',
    'Be very tentative about fit and wishes ("perhaps"), but never about an achievement.',
  ],
};

export const CHOICE_PHRASES: { [D in ChoiceDescriptor]: Record<`${WritingStyleSummary[D]}`, string> } = {
  avgSentenceLen: {
    short: "Keep sentences short.",
    medium: "Use sentences of medium length.",
    long: "Use long, flowing sentences.",
  },
  jargonLevel: {
    low: "Use plain words and avoid jargon.",
    medium: "Use technical terms from the facts where they help.",
    high: "Use the technical terms in the facts freely.",
  },
  usesMetrics: {
    true: "Give figures only where the facts have them.",
    false: "Describe results in words, and leave figures out.",
  },
  structurePref: {
    bullet: "Set achievements out as bullet points.",
    mixed: "Mix paragraphs with one short bulleted list.",
    paragraph: "Write in paragraphs, without bullet points.",
  },
};
