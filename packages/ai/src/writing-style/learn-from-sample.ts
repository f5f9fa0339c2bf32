import { DESCRIPTORS, HABITS, type StyleMeasurement, UserError, type WritingStyleView } from "@sincerely/core";
import type { Database } from "@sincerely/db";
import { findSampleFault } from "@sincerely/prose";
import { digestOf } from "@sincerely/workspace";
import { learnOnce } from "./learn";
import { lessonFromWriting } from "./lesson";

/** Two texts that agree in every one of these numbers are the same text, or as good as. */
const numbersOf = ({ words, summary, habits }: StyleMeasurement): string =>
  [words, ...DESCRIPTORS.map((key) => summary[key]), ...HABITS.map((key) => habits[key])].join();

/** Takes what the browser measured. The sample itself never reaches the server. `counted` is false for a repeat. */
export async function learnFromSample(
  db: Database,
  userId: string,
  measurement: StyleMeasurement,
): Promise<WritingStyleView & { counted: boolean }> {
  const fault = findSampleFault(measurement);
  if (fault) throw new UserError(fault.code, fault.message);
  const digest = digestOf(userId, numbersOf(measurement), "\0sample");
  const teaching = { source: "sample", lesson: lessonFromWriting(measurement) } as const;
  const { moved: _moved, ...result } = await learnOnce(db, userId, digest, teaching);
  return result;
}
