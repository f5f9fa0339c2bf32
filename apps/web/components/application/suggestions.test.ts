import { expect, it } from "vitest";
import { nextRequests, withReplies } from "./suggestions";

it("suggests what suits the stage of the application, and is not written yet", () => {
  expect(nextRequests({ status: "interviewing", drafts: [{ kind: "follow-up" }] })).toEqual([
    "Make it shorter",
    "Make it sound like me",
    "Another version",
    "Write a thank-you note",
  ]);
});

it("offers only replies while a draft waits for one", () => {
  expect(withReplies({ topic: "discussed" }, ["Another version"])).toEqual(["Skip"]);
  for (const topic of ["why", "story"] as const)
    expect(withReplies({ topic }, ["Another version"])).toEqual(["Skip", "Another version"]);
});
