import { createTestDatabase } from "@sincerely/db/testing";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";
import { startDraft } from "./start-draft";

const { db, close } = await createTestDatabase();
afterAll(close);

it("starts from an earlier letter, and flags the names of the earlier job but not the user's own", async () => {
  const user = await chatUser(db);
  await user.pastePost("data-analyst");
  const earlier = await user.draft();
  await user.pastePost("backend-engineer");

  const { text, version, check } = await startDraft(await user.desk(), user.applicationId, { fromDraftId: earlier.id });
  expect([text, version]).toEqual([earlier.text, 2]);
  const flagged = check.problems.filter(({ rule }) => rule === "carried-over-name");
  expect(flagged).toContainEqual(expect.objectContaining({ quote: "Nimbrel Logistics", suggestions: ["Tessary Pay"] }));
  expect(flagged.map(({ quote }) => quote)).toEqual(
    expect.arrayContaining(["Dana Whitlock", "Data Analyst, Platform Insights"]),
  );
  expect(flagged.map(({ quote }) => quote).join()).not.toContain("Harrowgate");
});
