import { changeFingerprint, type Database } from "@sincerely/db";
import {
  MIN_SAMPLE_WORDS,
  type StyleMeasurement,
  shownDescriptors,
  UserError,
  type WritingStyleView,
} from "@sincerely/prose";
import { lessonFrom } from "./lesson";
import { toView } from "./load";

/** Takes what the browser measured. The sample itself never reaches the server. */
export async function learnFromSample(
  db: Database,
  userId: string,
  measurement: StyleMeasurement,
): Promise<WritingStyleView> {
  if (measurement.words < MIN_SAMPLE_WORDS) {
    throw new UserError(
      "sample-too-short",
      `This sample is too short to learn from. Paste at least ${MIN_SAMPLE_WORDS} words of your own writing.`,
    );
  }
  if (shownDescriptors(measurement.evidence).length === 0) {
    throw new UserError(
      "sample-shows-nothing",
      "This sample shows no writing style. Paste a few full sentences, such as an e-mail you wrote.",
    );
  }
  return toView(await changeFingerprint(db, userId, lessonFrom(measurement)));
}
