import { createTestDatabase } from "@sincerely/db/testing";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";
import { tuneWritingStyle } from "../writing-style";

const { db, close } = await createTestDatabase();
afterAll(close);

it("drafts a shorter message with a subject beside the letter", async () => {
  const user = await chatUser(db);
  await user.pastePost();
  const [result] = (await user.say("Write an outreach message")).results;

  expect(result).toMatchObject({ kind: "generateOutreach", ok: true, errors: 0 });
  expect(result).not.toHaveProperty("styleGuidance");
  const outreach = await user.draft("outreach");
  expect(outreach.subject).toContain("Data Analyst");
  expect(outreach.text.length).toBeLessThan((await user.draft()).text.length);
});

it("gains guidance with a fingerprint", async () => {
  const user = await chatUser(db);
  await tuneWritingStyle(db, user.userId, { nudge: "less-formal" });
  await user.pastePost();
  expect((await user.say("Write an outreach message")).results[0].styleGuidance).toMatch(/\w/);
});

it("asks for a post when there is none", async () => {
  const user = await chatUser(db);
  const { results } = await user.say("Write an outreach message");
  expect(results).toMatchObject([{ ok: false, error: expect.stringContaining("job post") }]);
});
