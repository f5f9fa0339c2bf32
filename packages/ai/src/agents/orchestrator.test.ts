import { createTestDatabase } from "@sincerely/db/testing";
import { connectModel } from "@sincerely/models";
import { calls, says, scriptedModel, startOpenAiServer } from "@sincerely/models/testing";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { chatUser } from "../testing";
import { loadWritingStyle } from "../writing-style";

const { db, close } = await createTestDatabase();
afterAll(close);

async function userWithLetter(...script) {
  const user = await chatUser(db);
  await user.pastePost();
  user.model = scriptedModel(...script);
  return user;
}

const approve = (input) => ({ call: "updateWritingStyle", input: { artifactKind: "cover-letter", ...input } });

it("offers updateWritingStyle beside the other tools", async () => {
  const user = await userWithLetter("Hello.");
  await user.say("hello");
  expect(user.model.calls[0].tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["saveJob", "saveFact", "savePreferences", "generateCoverLetter", "updateWritingStyle"]),
  );
});

it("ignores a userId and a draft of another user's from the model", async () => {
  const other = await userWithLetter();
  const theirs = await other.draft();
  const user = await userWithLetter(approve({ userId: other.userId, draftId: theirs.id }), "Done.");
  await user.say("looks good");

  expect(await loadWritingStyle(db, user.userId)).toMatchObject({ sampleCount: 1 });
  expect(await loadWritingStyle(db, other.userId)).toBeNull();
  expect((await other.draft()).approvedAt).toBeNull();
});

it("drops the call's text from the stored chat", async () => {
  const user = await userWithLetter(approve({ text: "Zanzibarquux is a word that I like." }), "Done.");
  await user.say("looks good");
  const stored = JSON.stringify(await user.chat());
  expect(stored).toContain("tool-updateWritingStyle");
  expect(stored).not.toContain("Zanzibarquux");
});

it("approves nothing that the user did not", async () => {
  const user = await userWithLetter(approve({ text: "Anything at all." }), "Done.");
  expect((await user.say("what does the post ask for?")).results).toMatchObject([{ ok: false }]);
  expect(await loadWritingStyle(db, user.userId)).toBeNull();
});

it("stops after five steps and says so", async () => {
  const user = await userWithLetter({ call: "saveFact", input: { text: "I never stop" } });
  const { said } = await user.say("hello");
  expect(user.model.calls).toHaveLength(5);
  expect(said).toContain("stopped after 5 steps");
});

it("runs a tool that a model calls over the wire", async () => {
  const server = await startOpenAiServer(
    calls("updateWritingStyle", { artifactKind: "cover-letter" }),
    says("Learned."),
  );
  onTestFinished(server.close);
  const user = await userWithLetter();
  user.model = { ...connectModel(server.config), callsTools: undefined };

  expect(await user.say("looks good")).toMatchObject({ results: [{ ok: true, counted: true }], said: "Learned." });
  // The tone pass asks the model too, between the call and the reply.
  expect(server.requests.at(-1).body.messages.at(-1).role).toBe("tool");
});
