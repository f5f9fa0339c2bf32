import { findPreferences, listNotes } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { importResume } from "@sincerely/workspace";
import { afterAll, describe, expect, it } from "vitest";
import { loadChat } from "../agents/history";
import { caseFile, chatUser } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const LETTER = "Dear Dana Whitlock,\n\nI found $1.2M in duplicate carrier invoices.\n\nSincerely,\nMarisol Quiñones";

describe("with no model", () => {
  it("makes an application and a letter of a post, and keeps the chat with it", async () => {
    const user = await chatUser(db);
    await user.say("hello");
    const { results } = await user.pastePost();

    expect(results).toMatchObject([
      { kind: "saveJob", company: "Nimbrel Logistics", existing: false },
      { kind: "generateCoverLetter", writer: "built-in", errors: 0 },
    ]);
    const { text, origins } = await user.draft();
    expect(origins).toEqual([{ start: 0, end: text.length, origin: "writer" }]);
    expect((await user.chat()).map(({ role }) => role)).toEqual(["user", "assistant", "user", "assistant"]);
    expect(await loadChat(db, user.userId, null)).toEqual([]);
  });

  it("opens the existing application for the same post, and leaves its letter alone", async () => {
    const user = await chatUser(db);
    const first = await user.pastePost();
    const { results } = await user.pastePost();
    expect(results).toEqual([{ ...first.results[0], existing: true }]);
    expect((await user.draft()).version).toBe(1);
  });

  it("keeps a post that comes before the resume", async () => {
    const user = await chatUser(db, { resume: null });
    const { results } = await user.pastePost("ward-nurse");
    expect(results[1]).toMatchObject({ ok: false, error: expect.stringContaining("resume") });

    await importResume(db, user.userId, Buffer.from(caseFile("ward-nurse", "resume.txt")));
    await user.say("write the cover letter");
    expect((await user.draft()).text).toContain("Siobhán Ní Dhálaigh");
  });

  it("asks for a company that the post does not name, and uses the answer", async () => {
    const user = await chatUser(db, { resume: "retail-manager" });
    expect((await user.pastePost()).said).toContain("doesn't name the employer");
    await user.say("It’s Shelfwise.");
    expect((await user.draft()).text).toContain("Shelfwise");
  });

  it("saves a fact when told to, and only offers to when not", async () => {
    const user = await chatUser(db);
    await user.say("Remember that I hold a forklift licence");
    expect((await user.say("I also speak Portuguese")).results).toMatchObject([{ saved: false }]);
    expect(await listNotes(db, user.userId)).toMatchObject([{ text: "I hold a forklift licence" }]);
  });

  it.each([
    ["writing-sample", "Here's how I write: I like short notes. Zanzibarquux is my word."],
    ["needs-confirmation", "The lake was still that morning, and we walked around it twice before lunch. ".repeat(30)],
    [
      "needs-confirmation",
      "After six wonderful years, today is my last day at Brightmoor. I joined as a nervous graduate and I leave with friends for life. Thank you to everyone who answered my endless questions and trusted me with big things early. I'm taking a month off, and then starting something new.",
    ],
  ])("refuses with %s before anything is stored", async (code, text) => {
    const user = await chatUser(db);
    await expect(user.say(text)).rejects.toMatchObject({ code });
    expect(await user.chat()).toEqual([]);
  });

  it("gives a message that is sent again its first reply, and runs nothing twice", async () => {
    const user = await chatUser(db);
    await user.pastePost();
    const first = await user.say("Another version", { id: "m1" });
    const chat = await user.chat();
    expect(await user.say("Another version", { id: "m1" })).toMatchObject({ results: first.results, said: first.said });
    expect([await user.chat(), (await user.draft()).generations]).toEqual([chat, 2]);
    await expect(user.say("hello", { id: "m1" })).rejects.toMatchObject({ code: "conflict" });
  });

  it("runs one of two copies that arrive together", async () => {
    const user = await chatUser(db);
    await user.pastePost();
    await Promise.allSettled([1, 2].map(() => user.say("Another version", { id: "m1" })));
    expect((await user.draft()).generations).toBe(2);
  });

  it("takes a long story for a message, with no question open", async () => {
    const user = await chatUser(db);
    const story = `So the month end thing happened like this. ${"Our report took five days and my manager was fed up with it, so I sat down with the finance team and we went through every step. ".repeat(3)}Can you work that into the letter?`;
    await user.say(story);
    expect(await user.chat()).toHaveLength(2);
  });

  it("does not let one user into another's chat", async () => {
    const [owner, other] = [await chatUser(db), await chatUser(db)];
    await owner.pastePost();
    const intrusion = other.say("another version", { applicationId: owner.applicationId });
    await expect(intrusion).rejects.toMatchObject({ code: "not-found" });
  });
});

describe("with a model", () => {
  it("streams the draft from it, and later shows it the draft and the post, but never the bait or the menus", async () => {
    const user = await chatUser(db, { model: scriptedModel(LETTER, "It fits well.") });
    expect((await user.pastePost()).progress.at(-1)).toBe(LETTER);
    expect(await user.draft()).toMatchObject({ text: LETTER, writer: "scripted" });

    expect((await user.say("How well do I fit?")).said).toBe("It fits well.");
    expect(JSON.stringify(user.model.calls)).not.toContain("marmalade");
    const prompt = JSON.stringify(user.model.calls.at(-1).prompt);
    expect(prompt).toMatch(/<job>.*learning budget.*<facts>.*<plan>.*<draft>.*Dear Dana/);
    expect(prompt).not.toContain("Skip to main content");
  });

  it("lets it only propose facts and preferences", async () => {
    const model = scriptedModel(
      { call: "saveFact", input: { text: "I know Kubernetes" } },
      { call: "savePreferences", input: { neverUse: ["SQL"] } },
      "Done.",
    );
    const user = await chatUser(db, { model });
    expect((await user.say("hello")).results).toMatchObject([{ saved: false }, { saved: false }]);
    expect(await listNotes(db, user.userId)).toEqual([]);
    expect((await findPreferences(db, user.userId)).neverUse).toEqual([]);
  });

  it("keeps the message when it fails", async () => {
    const user = await chatUser(db, { model: scriptedModel(new Error("secret request body")) });
    const { errors } = await user.say("hello");
    expect(errors).toEqual([expect.stringContaining("model")]);
    expect(await user.chat()).toMatchObject([{ role: "user" }]);
  });

  it("tries a message again whose reply broke off", async () => {
    const model = scriptedModel({ call: "saveFact", input: { text: "I row" } }, new Error("gone"), "Here I am.");
    const user = await chatUser(db, { model });
    expect((await user.say("hello", { id: "m1" })).errors).toHaveLength(1);
    expect((await user.say("hello", { id: "m1" })).said).toBe("Here I am.");
  });
});
