import fc from "fast-check";
import { expect, it } from "vitest";
import { choicesIn, draftNamedIn, readMessage, settle } from ".";
import { isTold } from "./long-message";

const read = async (message, options) => (await readMessage(message, options)).map(settle);

// The app's own buttons and the wordings that its replies advise must never be misread.
it.each([
  ["Make it shorter", "shorter"],
  ["Make it sound like me", "my-voice"],
  ["Less formal", "less-formal"],
  ["Get it ready", "ready"],
  ["Another version", "again"],
  ["Write a cover letter", "write-letter"],
  ["Write an outreach message", "write-outreach"],
  ["Write a connection note", "write-connection"],
  ["Write a follow-up", "write-follow-up"],
  ["Write a thank-you note", "write-thanks"],
  ["Answer a question", "write-answer"],
  ["Looks good", "approve"],
  ["What can you do?", "ask-help"],
  ["Say that I can start in May", "add", { words: ["I can start in May"] }],
  ["Remember that I hold a forklift licence", "remember", { words: ["I hold a forklift licence"] }],
  ["Never say passionate", "never-say", { old: ["passionate"] }],
  ["Change steady to reliable", "replace", { old: ["steady"], new: ["reliable"] }],
  ["It was 14, not 12", "correct", { old: ["12"], new: ["14"] }],
  ["The company is Acme Foods", "company", { name: ["Acme Foods"] }],
  ["Address it to Sam Okoye", "recipient", { name: ["Sam Okoye"] }],
  ["Sign off with Best wishes", "sign-off", { new: ["Best wishes"] }],
  ["Move the third paragraph before the second", "move", { part: ["the third paragraph"], before: ["the second"] }],
  ["Join paragraphs 2 and 3", "join"],
])("reads %j", async (message, kind, slots = {}) => expect(await read(message)).toMatchObject([{ kind, slots }]));

it("finds two requests in one message, and takes a remark for none", async () => {
  expect(await read("make it shorter and sign off with Best")).toMatchObject([
    { kind: "shorter" },
    { kind: "sign-off" },
  ]);
  expect(await read("It is too long, nobody will read all that")).toMatchObject([{ kind: "shorter" }]);
});

it("takes a request for lasting only when it says so", async () => {
  const messages = [
    "stop using bullets",
    "Always keep my letters under 250 words",
    "no bullets please",
    "under 250 words",
  ];
  const lasting = await Promise.all(messages.map(async (message) => (await read(message))[0].lasting));
  expect(lasting).toEqual([true, true, undefined, undefined]);
});

it.each([
  ["the cover letter", ["follow-up", "cover-letter"], "cover-letter"],
  ["the letter", ["follow-up", "cover-letter"], "cover-letter"],
  ["the email", ["follow-up", "cover-letter"], "follow-up"],
  ["the draft", ["follow-up", "cover-letter"], "follow-up"],
  ["the thank-you note", ["cover-letter"], "thank-you"],
])("takes %j among %j for the %s", async (name, existing, kind) => {
  expect(draftNamedIn({ slots: { draft: [name] } }, existing) ?? existing[0]).toBe(kind);
});

it("takes every argument from the message itself, whatever that is", async () => {
  const words = fc.constantFrom(..."drop add the not 12 and , . \" ' -> it to I say\n 🙂".split(" "));
  const messages = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.array(words).map((all) => all.join(" ")),
  );
  await fc.assert(
    fc.asyncProperty(messages, async (message) => {
      for (const reading of await readMessage(message, { draft: "I add 12 to it." })) {
        expect(choicesIn(reading).length).toBeLessThanOrEqual(3);
        for (const { intent, chance } of reading) {
          expect(chance).toBeLessThanOrEqual(1.000001);
          for (const said of [intent.text, ...Object.values(intent.slots).flat()]) expect(message).toContain(said);
        }
      }
    }),
  );
});

it("does not take pasted writing for something told", () => {
  const email =
    "Hi Tom,\n\nThanks for the notes on the spring plan. We should move the launch to May and tell the shops this week.\n\nBest,\nAna";
  expect(isTold(email)).toBe(false);
});
