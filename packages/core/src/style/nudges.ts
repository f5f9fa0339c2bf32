import { SIGN_OFF_TRAITS, type SignOff } from "./sign-offs";
import {
  type Descriptor,
  JARGON_LEVELS,
  SENTENCE_LENGTHS,
  STRUCTURES,
  type StyleOverrides,
  toScale,
  type WritingStyleSummary,
} from "./summary";

/** `direction` is along the descriptor's own scale: 0 to 1, false to true, or the order of its levels. */
export const NUDGES = {
  "less-formal": { label: "Less formal", descriptor: "formality", direction: -1 },
  "more-formal": { label: "More formal", descriptor: "formality", direction: 1 },
  "less-warm": { label: "More reserved", descriptor: "warmth", direction: -1 },
  "more-warm": { label: "Warmer", descriptor: "warmth", direction: 1 },
  "more-direct": { label: "More direct", descriptor: "hedging", direction: -1 },
  "less-direct": { label: "More tentative", descriptor: "hedging", direction: 1 },
  "more-concise": { label: "More concise", descriptor: "avgSentenceLen", direction: -1 },
  "less-concise": { label: "Longer sentences", descriptor: "avgSentenceLen", direction: 1 },
  "less-jargon": { label: "Plainer words", descriptor: "jargonLevel", direction: -1 },
  "more-jargon": { label: "More technical", descriptor: "jargonLevel", direction: 1 },
  "fewer-numbers": { label: "Fewer numbers", descriptor: "usesMetrics", direction: -1 },
  "more-numbers": { label: "More numbers", descriptor: "usesMetrics", direction: 1 },
  "more-bullets": { label: "More bullets", descriptor: "structurePref", direction: -1 },
  "fewer-bullets": { label: "Fewer bullets", descriptor: "structurePref", direction: 1 },
} as const satisfies Record<string, { label: string; descriptor: Descriptor; direction: -1 | 1 }>;

export type Nudge = keyof typeof NUDGES;

export const NUDGE_IDS = Object.keys(NUDGES) as Nudge[];

const NUDGE_STEP = 0.15;

const stepAlong = <Level>(levels: readonly Level[], level: Level, direction: number): Level =>
  levels[levels.indexOf(level) + direction] ?? level;

/** The one override that a nudge sets. At the end of a scale it holds the value there. */
export function applyNudge(effective: WritingStyleSummary, nudge: Nudge): StyleOverrides {
  const { descriptor, direction } = NUDGES[nudge];
  switch (descriptor) {
    case "avgSentenceLen":
      return { avgSentenceLen: stepAlong(SENTENCE_LENGTHS, effective.avgSentenceLen, direction) };
    case "jargonLevel":
      return { jargonLevel: stepAlong(JARGON_LEVELS, effective.jargonLevel, direction) };
    case "structurePref":
      return { structurePref: stepAlong(STRUCTURES, effective.structurePref, direction) };
    case "usesMetrics":
      return { usesMetrics: direction > 0 };
    default:
      return { [descriptor]: toScale(effective[descriptor] + direction * NUDGE_STEP) };
  }
}

/** Why a nudge did not show in the next letter. `resume`: its lines allow no more, whatever the style. */
export type NudgeBlock = "end" | "resume" | "wording" | "cuts" | "never-use" | "limit";

/** What a nudge came to. `blockedBy` is null when the next letter shows it. */
export type NudgeOutcome = { nudge: Nudge; blockedBy: NudgeBlock | null };

export type NudgeAnswer = NudgeOutcome & { message: string };

const AT_THE_END: Record<Nudge, string> = {
  "less-formal": "your letters are as casual as they go",
  "more-formal": "your letters are as formal as they go",
  "less-warm": "your letters are as reserved as they go",
  "more-warm": "your letters are as warm as they go",
  "more-direct": "your letters are as direct as they go",
  "less-direct": "your letters are as tentative as they go",
  "more-concise": "your sentences are as short as they go",
  "less-concise": "your sentences are as long as they go",
  "less-jargon": "your letters are as plain as they go. The terms that are left are your resume's own",
  "more-jargon": "your letters are as technical as they go",
  "fewer-numbers": "your letters already pass over lines with figures where they can",
  "more-numbers": "your letters already favour lines with figures. To tell another, add it to the letter's plan",
  "more-bullets": "your letters already list every achievement",
  "fewer-bullets": "your letters already list only the lines that make no sentence",
};

const BY_THE_RESUME: Partial<Record<Nudge, string>> = {
  "more-concise": "the built-in writer does not split your resume's lines",
  "less-concise": "it has no more sentences that belong together",
  "less-jargon": "any technical words in it are your resume's own, which the built-in writer does not reword",
  "more-jargon": "your resume has no more skills or technical lines for this post",
  "fewer-numbers": "it has no figure that it can do without",
  "more-numbers": "your resume has no more lines with figures for this post. You can add one in Profile",
  "more-bullets": "it has no more achievements to list",
  "fewer-bullets": "the lines that it lists make no sentence as your resume has them",
};

const BY_THE_USER = {
  wording: "your kept wording decides that part. You can edit it in Profile",
  cuts: "you have cut the sentences that would show it. Settings can bring them back",
  "never-use": "it would take words that you never use",
  limit: "your length limit leaves no room for it",
};

/** The answer to a press, in plain words. */
export function describeNudge({ nudge, blockedBy }: NudgeOutcome): string {
  const { label } = NUDGES[nudge];
  if (blockedBy === null) return `${label}, from your next letter on.`;
  if (blockedBy === "end") return `That is the end of the scale: ${AT_THE_END[nudge]}.`;
  const why = blockedBy === "resume" ? (BY_THE_RESUME[nudge] ?? AT_THE_END[nudge]) : BY_THE_USER[blockedBy];
  return `“${label}” will not show in your next letter: ${why}.`;
}

/** From casual to ceremonious, each plain and warm. */
const SIGN_OFF_STEPS = [
  ["best", "best-wishes"],
  ["best-regards", "warm-regards"],
  ["sincerely", "sincerely"],
] as const satisfies readonly (readonly [SignOff, SignOff])[];

/** 0 for "Best", 1 for "Kind regards" and 2 for "Sincerely". */
export function formalityOfSignOff(signOff: SignOff): number {
  const { isFormal, isWarm } = SIGN_OFF_TRAITS[signOff];
  return isFormal ? (isWarm || signOff.endsWith("regards") ? 1 : 2) : 0;
}

/** The sign-off one step along a nudge, and otherwise as like this one as can be. One with no step to take stays. */
export function nudgeSignOff(signOff: SignOff, nudge: Nudge): SignOff {
  const { descriptor, direction } = NUDGES[nudge];
  const [level, { isWarm }] = [formalityOfSignOff(signOff), SIGN_OFF_TRAITS[signOff]];
  if (descriptor === "formality") return SIGN_OFF_STEPS[level + direction]?.[isWarm ? 1 : 0] ?? signOff;
  if (descriptor !== "warmth" || isWarm === direction > 0) return signOff;
  // No warm sign-off is as formal as "Sincerely".
  return SIGN_OFF_STEPS[level === 0 ? 0 : 1][isWarm ? 0 : 1];
}
