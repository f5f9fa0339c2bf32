import {
  type ChoiceDescriptor,
  DESCRIPTORS,
  type Descriptor,
  type Habits,
  isScale,
  isStillLearning,
  NO_HABITS,
  type ScaleDescriptor,
  type StyleOverrides,
  type WritingStyleSummary,
} from "@sincerely/core";
import { habitTraits } from "@sincerely/prose";

/** From 0 up to 1 in equal bands. Seven are narrower than a nudge, so every nudge changes the instruction. */
const SCALE_PHRASES: Record<ScaleDescriptor, readonly string[]> = {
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

const CHOICE_PHRASES: { [D in ChoiceDescriptor]: Record<`${WritingStyleSummary[D]}`, string> } = {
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

const SCOPE = "Writing style. This sets tone only: never add, change or inflate a fact to suit it.";
const CHOSEN = "The user chose this, so follow it:";
const SETTLED = "Match how the user writes:";
const TENTATIVE = "Early signs only, so lean this way where it reads naturally:";

function phraseFor(style: WritingStyleSummary, descriptor: Descriptor): string | undefined {
  if (isScale(descriptor)) {
    const bands = SCALE_PHRASES[descriptor];
    return bands[Math.min(bands.length - 1, Math.floor(style[descriptor] * bands.length))];
  }
  const phrases: Record<string, string> = CHOICE_PHRASES[descriptor];
  return phrases[String(style[descriptor])];
}

type GuidanceOptions = { confidence?: number; overrides?: StyleOverrides; habits?: Habits };

/** A short instruction for a writer, made of fixed phrases only. `habits` are the effective ones. Empty without a fingerprint. */
export function buildStyleGuidance(
  summary: WritingStyleSummary | null,
  { confidence = 1, overrides = {}, habits = NO_HABITS }: GuidanceOptions = {},
): string {
  if (!summary) return "";
  const chosen = DESCRIPTORS.filter((descriptor) => overrides[descriptor] !== undefined);
  const learned = DESCRIPTORS.filter((descriptor) => !chosen.includes(descriptor));
  const section = (lead: string, phrases: (string | undefined)[]) =>
    phrases.length > 0 ? [[lead, ...phrases].join(" ")] : [];
  return [
    SCOPE,
    ...section(
      CHOSEN,
      chosen.map((descriptor) => phraseFor({ ...summary, ...overrides }, descriptor)),
    ),
    ...section(isStillLearning({ confidence }) ? TENTATIVE : SETTLED, [
      ...learned.map((descriptor) => phraseFor(summary, descriptor)),
      ...habitTraits(habits).map(({ instruction }) => instruction),
    ]),
  ].join("\n");
}
