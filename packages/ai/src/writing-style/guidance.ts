import {
  DESCRIPTORS,
  type Descriptor,
  type Habits,
  isScale,
  isStillLearning,
  NO_HABITS,
  type StyleOverrides,
  type WritingStyleSummary,
} from "@sincerely/core";
import { habitTraits } from "@sincerely/prose";
import { CHOICE_PHRASES, SCALE_PHRASES } from "./guidance-phrases";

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
