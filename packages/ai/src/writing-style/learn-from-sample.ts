import { type StyleMeasurement, UserError, type WritingStyleView } from "@sincerely/core";
import { changeFingerprint, type Database } from "@sincerely/db";
import { findSampleFault } from "@sincerely/prose";
import { learn } from "./learn";
import { lessonFromWriting } from "./lesson";
import { toView } from "./load";

/** Takes what the browser measured. The sample itself never reaches the server. */
export async function learnFromSample(
  db: Database,
  userId: string,
  measurement: StyleMeasurement,
): Promise<WritingStyleView> {
  const fault = findSampleFault(measurement);
  if (fault) throw new UserError(fault.code, fault.message);
  return toView(await changeFingerprint(db, userId, learn({ lesson: lessonFromWriting(measurement) })));
}
