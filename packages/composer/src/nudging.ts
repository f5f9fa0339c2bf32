import {
  applyNudge,
  type Brief,
  type Habits,
  isScale,
  isUserError,
  NEUTRAL_STYLE,
  NUDGES,
  type Nudge,
  type NudgeBlock,
  type NudgeOutcome,
  type StyleOverrides,
  type WritingStyleSummary,
} from "@sincerely/core";
import { hasFigure, occurrences } from "@sincerely/english";
import { countTechnicalTerms, countWords, effectiveHabits } from "@sincerely/prose";
import { compose } from "./compose";
import { gatherMaterial } from "./letter/material";
import { BULLET, readParts } from "./patching/passages";
import { previewParagraph } from "./preview";

/** A user's style, with the habits as they were learned. */
export type Nudged = { learned: WritingStyleSummary | null; habits: Habits; overrides: StyleOverrides };

/** Each of the user's choices that can hide a nudge, with a brief's values when it is lifted. */
const CHOICES: readonly (readonly [NudgeBlock, Partial<Brief>])[] = [
  ["limit", { limit: null }],
  ["never-use", { neverUse: [] }],
  ["cuts", { cuts: [] }],
  ["wording", { wordings: [] }],
];

// A mean sentence length moves less than this with any reworded phrase. The other measures are counts.
const NOTICEABLE_GAIN = 0.3;

/**
 * Steps along a nudge until the built-in writer's letter for `next` shows it, and gives the override to set. With no
 * brief, the preview stands in. Where the user's own choice hides a step, that step is taken and no further one.
 */
export function tryNudge(style: Nudged, nudge: Nudge, next: Brief | null): NudgeOutcome & { override: StyleOverrides } {
  const { descriptor } = NUDGES[nudge];
  const present = { ...NEUTRAL_STYLE, ...style.learned, ...style.overrides };
  const steps = stepsFrom(present, nudge);
  const stay = { [descriptor]: present[descriptor] };
  const shift = shifter(style, nudge, next);
  for (const override of steps) {
    if (shift(override) > 0) return { nudge, override, blockedBy: null };
    const blockedBy = next && blockingChoice(style, nudge, next, override);
    if (blockedBy) return { nudge, override: shift(override) === 0 ? override : stay, blockedBy };
  }
  // The setting still moves, since a model or another post may show it.
  if (isScale(descriptor)) return { nudge, override: steps.at(-1) ?? stay, blockedBy: "end" };
  const [step] = steps;
  if (step) return { nudge, override: shift(step) === 0 ? step : stay, blockedBy: "resume" };
  const isSpent = nudge === "more-numbers" && next !== null && !hasUntoldFigure({ ...next, style: present });
  return { nudge, override: stay, blockedBy: isSpent ? "resume" : "end" };
}

/** Every value between this one and the end of the scale. */
function stepsFrom(style: WritingStyleSummary, nudge: Nudge): StyleOverrides[] {
  const { descriptor } = NUDGES[nudge];
  const step = applyNudge(style, nudge);
  return step[descriptor] === style[descriptor] ? [] : [step, ...stepsFrom({ ...style, ...step }, nudge)];
}

/** The last choice that has to be lifted for the step to show. Null when it would not show without any of them. */
function blockingChoice(style: Nudged, nudge: Nudge, brief: Brief, step: StyleOverrides): NudgeBlock | null {
  let freer = brief;
  for (const [choice, lifted] of CHOICES) {
    const isMade = Object.keys(lifted).some((key) => [brief[key as keyof Brief] ?? []].flat().length > 0);
    freer = { ...freer, ...lifted };
    if (isMade && shifter(style, nudge, freer)(step) > 0) return choice;
  }
  return null;
}

/** For a step, 1 if the letter moves the way of the nudge, -1 if it moves the other way, and 0 if neither. */
function shifter({ learned, habits, overrides }: Nudged, nudge: Nudge, brief: Brief | null) {
  function write(step: StyleOverrides): string {
    const set = { ...overrides, ...step };
    const voice = { style: { ...NEUTRAL_STYLE, ...learned, ...set }, habits: effectiveHabits(habits, set, learned) };
    return brief ? letterFor({ ...brief, ...voice }) : previewParagraph(voice.style, voice.habits);
  }
  const { descriptor, direction } = NUDGES[nudge];
  const before = write({});
  return (step: StyleOverrides): number => {
    const after = write(step);
    // Phrases and habits are ordered along each scale, and so are the preview's terms. Any change is then the right one.
    if (isScale(descriptor) || (!brief && descriptor === "jargonLevel")) return Number(after !== before);
    const gain = MEASURES[descriptor](after, brief) - MEASURES[descriptor](before, brief);
    return Math.abs(gain) < NOTICEABLE_GAIN ? 0 : Math.sign(gain * direction);
  };
}

/** Empty where the limit lets no letter be written. */
function letterFor(brief: Brief): string {
  try {
    return compose(brief).text;
  } catch (error) {
    if (isUserError(error)) return "";
    throw error;
  }
}

/** These descriptors also choose which facts are told, so a letter can change without going their way. */
const MEASURES = {
  avgSentenceLen(text: string) {
    const sentences = readParts(text).body.map((sentence) => sentence.text.replace(BULLET, ""));
    return countWords(sentences.join(" ")) / Math.max(1, sentences.length);
  },
  jargonLevel(text: string, brief: Brief | null) {
    const skills = brief?.facts.filter(({ kind }) => kind === "skill") ?? [];
    return countTechnicalTerms(text) + skills.flatMap((skill) => occurrences(text, skill.text)).length;
  },
  usesMetrics: (text: string) => text.split(/\s+/).filter((word) => hasFigure(word)).length,
  structurePref: (text: string) => -text.split("\n").filter((line) => BULLET.test(line)).length,
};

function hasUntoldFigure(brief: Brief): boolean {
  const { plan, candidates } = gatherMaterial(brief);
  return candidates.some(({ fact }) => hasFigure(fact.text) && !plan.themes.some(({ facts }) => facts.includes(fact)));
}
