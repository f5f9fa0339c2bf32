import { updatePreferences } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { afterAll, expect, it } from "vitest";
import { chatUser } from "../testing";
import { confirmPreferences } from "./confirm-preferences";

const { db, close } = await createTestDatabase();
afterAll(close);

it("records a confirmation in its owner's chat, and applies it once", async () => {
  const change = { neverUse: ["synergy"] };
  const user = await chatUser(db, { model: scriptedModel({ call: "savePreferences", input: change }, "Done.") });
  await user.say("hello");
  const proposed = async () => (await user.chat())[1].parts.find(({ type }) => type === "tool-savePreferences");
  const proposal = { messageId: (await user.chat())[1].id, toolCallId: (await proposed()).toolCallId };
  const confirm = ({ userId }) => confirmPreferences(db, userId, { ...change, proposal });

  await confirm(await chatUser(db));
  expect((await proposed()).output.saved).toBe(false);
  expect(await confirm(user)).toMatchObject(change);
  expect((await proposed()).output.saved).toBe(true);

  await updatePreferences(db, user.userId, { neverUse: [] });
  expect(await confirm(user)).toMatchObject({ neverUse: [] });
});
