import {
  DESCRIPTORS,
  type Descriptor,
  NEUTRAL_STYLE,
  type StyleEvidence,
  type StyleMeasurement,
  sumOf,
  toScale,
  type WritingStyleSummary,
} from "@sincerely/core";
import { countWords } from "../length";
import { countEnglishMarkers, countHedges, countResultVerbs } from "./cues/voice";
import { countFigures } from "./figures";
import { estimateJargon } from "./jargon";
import { habitsOf } from "./measure-habits";
import { countIn, type Passage, readPassage } from "./passage/passage";
import { estimateFormality, estimateWarmth } from "./scales";

/** About three sentences. Less says more about the occasion than about the writer. */
export const MIN_SAMPLE_WORDS = 40;

// Mean words in a sentence. Plain-English guides put the middle at 15 to 20.
const SHORT_BELOW = 13;
const LONG_ABOVE = 21;
// The share of sentences that are list items.
const MIXED_FROM = 0.15;
const BULLET_FROM = 0.5;
// This many hedges in 100 words give 0.63, and one gives 0.22.
const HEAVY_HEDGING = 4;
// Figures in 100 words. One stray number in a long text is not a habit.
const METRICS_FROM = 0.75;
// A text has had the chance to give figures once it reports this many results.
const RESULTS_WITHOUT_FIGURES = 2;
// English prose has 25 to 40 marker words in 100, terse bullets about 10, and other languages under 5.
const ENGLISH_FROM = 7;

const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/gu;

/** A few words are too few to judge by, unless they are in another script. */
function readsAsEnglish(passage: Passage, hasRoom: boolean): boolean {
  if (hasRoom) return (100 * countIn(passage, countEnglishMarkers)) / passage.words >= ENGLISH_FROM;
  const foreignLetters = countIn(passage, (folded) => folded.match(OTHER_SCRIPT)?.length ?? 0);
  return foreignLetters < countIn(passage, ({ length }) => length) / 2;
}

export function sentenceLengthOf(mean: number): WritingStyleSummary["avgSentenceLen"] {
  if (mean < SHORT_BELOW) return "short";
  return mean > LONG_ABOVE ? "long" : "medium";
}

function structure({ sentences }: Passage): WritingStyleSummary["structurePref"] {
  const share = sentences.filter(({ inList }) => inList).length / sentences.length;
  if (share >= BULLET_FROM) return "bullet";
  return share >= MIXED_FROM ? "mixed" : "paragraph";
}

function summarize(passage: Passage): WritingStyleSummary {
  const per100 = 100 / passage.words;
  return {
    formality: estimateFormality(passage),
    warmth: estimateWarmth(passage),
    hedging: toScale(1 - Math.exp((-countIn(passage, countHedges) * per100) / HEAVY_HEDGING)),
    avgSentenceLen: sentenceLengthOf(passage.words / passage.sentences.length),
    jargonLevel: estimateJargon(passage),
    usesMetrics: sumOf(passage.sentences, countFigures) * per100 >= METRICS_FROM,
    structurePref: structure(passage),
  };
}

/** A greeting or a sign-off alone has a tone and nothing else. */
const summarizeCourtesies = (passage: Passage): WritingStyleSummary => ({
  ...NEUTRAL_STYLE,
  ...(passage.courtesies.length > 0 && { formality: estimateFormality(passage), warmth: estimateWarmth(passage) }),
});

/** To find something is evidence. Not to find it is evidence only where the text had room for it. */
function weighEvidence(passage: Passage, summary: WritingStyleSummary): StyleEvidence {
  const hasProse = passage.words > 0;
  const hasRoom = passage.words >= MIN_SAMPLE_WORDS / 2;
  const isEnglish = readsAsEnglish(passage, hasRoom);
  return {
    formality: isEnglish,
    warmth: isEnglish,
    hedging: isEnglish && (hasRoom || summary.hedging > 0),
    avgSentenceLen: hasProse,
    jargonLevel: isEnglish && hasRoom,
    // A note to a friend has no figures, and that is no reason to strip them from a cover letter.
    usesMetrics: hasProse && (summary.usesMetrics || countIn(passage, countResultVerbs) >= RESULTS_WITHOUT_FIGURES),
    structurePref: hasRoom || summary.structurePref !== "paragraph",
  };
}

/** Deterministic and linear in the text. A text with no words of its own measures as the neutral style. */
export function measureStyle(text: string): StyleMeasurement {
  const passage = readPassage(text);
  const summary = passage.words > 0 ? summarize(passage) : summarizeCourtesies(passage);
  const words = passage.words + sumOf(passage.courtesies, countWords);
  return { words, summary, habits: habitsOf(passage), evidence: weighEvidence(passage, summary) };
}

export const shownDescriptors = (evidence: StyleEvidence): Descriptor[] =>
  DESCRIPTORS.filter((descriptor) => evidence[descriptor]);

/** What a measurement says of its writer: where it has no evidence, the neutral value stands in. */
export function evidencedStyle({ summary, evidence }: StyleMeasurement): WritingStyleSummary {
  const shown = shownDescriptors(evidence).map((descriptor) => [descriptor, summary[descriptor]]);
  return { ...NEUTRAL_STYLE, ...Object.fromEntries(shown) };
}
