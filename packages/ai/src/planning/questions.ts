import { planFor } from "@sincerely/composer";
import { candidatesFor, type Job, type JobName, unsettledNames } from "@sincerely/core";
import type { Question } from "@sincerely/workspace";
import { buildBrief, type DraftRequest } from "../brief/brief";

export const isAboutName = (asked: Question | null): asked is Question & { topic: JobName } =>
  asked?.topic === "role" || asked?.topic === "company";

// More buttons than this are slower to read than the name is to type.
const MAX_CANDIDATES = 4;

/** Null when the name is settled. */
export const askName = (job: Job, topic: JobName): Question | null =>
  unsettledNames(job).includes(topic)
    ? { topic, candidates: candidatesFor(job, topic).slice(0, MAX_CANDIDATES) }
    : null;

// What the assistant asks once there is a cover letter. Each is null when it has been answered or passed on.

export const askWhy = ({ answers }: DraftRequest): Question | null =>
  answers?.why === undefined ? { topic: "why", kind: "cover-letter" } : null;

export function askStory(request: DraftRequest): Question | null {
  if (request.answers?.story !== undefined) return null;
  const { story, storyWanted } = planFor(buildBrief(request));
  return !story && storyWanted ? { topic: "story", kind: "cover-letter", fact: storyWanted.text } : null;
}
