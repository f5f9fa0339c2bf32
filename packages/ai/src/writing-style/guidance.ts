import {
  DESCRIPTORS,
  type Descriptor,
  isScale,
  isStillLearning,
  type StyleOverrides,
  type WritingStyleSummary,
} from "@sincerely/prose";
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

/** A short instruction for a writer, made of fixed phrases only. Empty without a fingerprint. */
export function buildStyleGuidance(
  summary: WritingStyleSummary | null,
  { confidence = 1, overrides = {} }: { confidence?: number; overrides?: StyleOverrides } = {},
): string {
  if (!summary) return "";
  const chosen = DESCRIPTORS.filter((descriptor) => overrides[descriptor] !== undefined);
  const learned = DESCRIPTORS.filter((descriptor) => !chosen.includes(descriptor));
  const section = (lead: string, style: WritingStyleSummary, descriptors: Descriptor[]) =>
    descriptors.length > 0 ? [[lead, ...descriptors.map((descriptor) => phraseFor(style, descriptor))].join(" ")] : [];
  return [
    SCOPE,
    ...section(CHOSEN, { ...summary, ...overrides }, chosen),
    ...section(isStillLearning({ confidence }) ? TENTATIVE : SETTLED, summary, learned),
  ].join("\n");
}
