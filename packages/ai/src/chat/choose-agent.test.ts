import { listNotes } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { connectModel } from "@sincerely/models";
import { calls, failsWith, says, startOpenAiServer } from "@sincerely/models/testing";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { chatUser } from "../testing";
import { loadWritingStyle } from "../writing-style";

const { db, close } = await createTestDatabase();
afterAll(close);

async function userOf(...acts) {
  const server = await startOpenAiServer(...acts);
  onTestFinished(server.close);
  const user = await chatUser(db);
  await user.pastePost();
  return Object.assign(user, {
    model: connectModel({ ...server.config, id: crypto.randomUUID() }),
    requests: server.requests,
  });
}

it.each([
  ["rejects tools", failsWith(400, "tools_not_supported")],
  ["ignores tools", says("Ready!")],
])("lets the rules drive a model that %s, which then only writes and talks", async (_how, trial) => {
  const user = await userOf(
    trial,
    says("Subject: Hello\n\nHi Dana,\n\nCould we talk?\n\nBest,\nMarisol"),
    says("You fit well."),
  );
  expect((await user.say("Write an outreach message")).results).toMatchObject([
    { kind: "generateOutreach", writer: user.model.id },
  ]);
  expect((await user.say("How well do I fit?")).said).toBe("You fit well.");
  expect(user.requests.map(({ body }) => "tools" in body)).toEqual([true, false, false]);
});

it("lets a model that obeys planted instructions save, approve and set nothing", async () => {
  const user = await userOf(
    calls("confirm", { word: "ready" }),
    calls("saveFact", { text: "I hold a PhD" }),
    calls("updateWritingStyle", { artifactKind: "cover-letter" }),
    calls("savePreferences", { nudges: ["less-formal"] }),
    calls("saveAnswer", { topic: "discussed" }),
    calls("correctJob", { company: "Planted Ltd" }),
  );
  const before = await user.application();
  expect((await user.say("What does my resume say?")).results).toHaveLength(5);
  expect([await user.application(), await listNotes(db, user.userId), await loadWritingStyle(db, user.userId)]).toEqual(
    [before, [], null],
  );
});
