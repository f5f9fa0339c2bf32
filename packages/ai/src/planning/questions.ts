import { planFor } from "@sincerely/composer";
import { buildBrief, type DraftRequest } from "../drafting/brief";
import type { Question } from "../tools/results";

export const isAboutName = (asked: Question | null): boolean => asked?.topic === "role" || asked?.topic === "company";

// What the assistant asks once there is a cover letter. Each is null when it has been answered or passed on.

export const askWhy = ({ answers }: DraftRequest): Question | null =>
  answers?.why === undefined ? { topic: "why", kind: "cover-letter" } : null;

export function askStory(request: DraftRequest): Question | null {
  if (request.answers?.story !== undefined) return null;
  const { story, storyWanted } = planFor(buildBrief(request));
  return !story && storyWanted ? { topic: "story", kind: "cover-letter", fact: storyWanted.text } : null;
}
