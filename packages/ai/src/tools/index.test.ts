import { createTestDatabase } from "@sincerely/db/testing";
import { expect, it, onTestFinished } from "vitest";
import { chatUser } from "../testing";
import { createTools, updateWritingStyleTool } from "./index";

it("exports the style tool, which needs a signed-in user", async () => {
  const tool = updateWritingStyleTool({ db: null, userId: undefined });
  const result = await tool.execute({ artifactKind: "cover-letter", text: "Hello there.", userId: "someone" }, {});
  expect(result).toMatchObject({ ok: false, error: "not authenticated" });
});

it("runs with a turn as version 0.1 made it", async () => {
  const { db, close } = await createTestDatabase();
  onTestFinished(close);
  const user = await chatUser(db);
  const { draftId } = (await user.pastePost()).results[1];
  const turn = {
    ...(await user.desk()),
    model: null,
    modelDecides: false,
    asked: null,
    focus: { applicationId: user.applicationId, draftId },
  };
  const run = (name, text, input = {}) => createTools({ ...turn, message: { id: "m", text } })[name].execute(input, {});
  expect(await run("reviseDraft", "make it shorter")).toMatchObject({ ok: true, draftId });
  expect(await run("savePreferences", "no synergy", { neverUse: ["synergy"] })).toMatchObject({ saved: true });
  expect(await run("updateWritingStyle", "looks good", { artifactKind: "cover-letter" })).toMatchObject({ ok: true });
  expect(await run("generateOutreach", "write to them")).toMatchObject({ ok: true, draftKind: "outreach" });
});
