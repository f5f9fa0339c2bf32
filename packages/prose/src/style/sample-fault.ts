import type { StyleMeasurement } from "@sincerely/core";
import { MIN_SAMPLE_WORDS, shownDescriptors } from "./measurement";

type SampleFault = { code: "sample-not-english" | "sample-too-short" | "sample-shows-nothing"; message: string };

/** Why a measured text is not one to learn from, or null when it is. */
export function findSampleFault({ words, evidence }: StyleMeasurement): SampleFault | null {
  // Any English sentence shows a formality. Sentences in another language show only their shape.
  if (evidence.avgSentenceLen && !evidence.formality) {
    return {
      code: "sample-not-english",
      message: "This sample does not read as English, and style is learned from English only. Use an English one.",
    };
  }
  if (words < MIN_SAMPLE_WORDS) {
    return {
      code: "sample-too-short",
      message: `This sample is too short to learn from. Use at least ${MIN_SAMPLE_WORDS} words of your own, not counting quoted replies, links or a signature.`,
    };
  }
  if (shownDescriptors(evidence).length > 0) return null;
  return {
    code: "sample-shows-nothing",
    message: "This sample shows no writing style. Use a few full sentences, such as an e-mail you wrote.",
  };
}
