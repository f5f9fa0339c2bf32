import { planFor } from "@sincerely/composer";
import type { Question } from "@sincerely/workspace";
import { buildBrief, type DraftRequest } from "../brief/brief";

export const isAboutName = (asked: Question | null): boolean => asked?.topic === "role" || asked?.topic === "company";

// What the assistant asks once there is a cover letter. Each is null when it has been answered or passed on.

export const askWhy = ({ answers }: DraftRequest): Question | null =>
  answers?.why === undefined ? { topic: "why", kind: "cover-letter" } : null;

export function askStory(request: DraftRequest): Question | null {
  if (request.answers?.story !== undefined) return null;
  const { story, storyWanted } = planFor(buildBrief(request));
  return !story && storyWanted ? { topic: "story", kind: "cover-letter", fact: storyWanted.text } : null;
}
