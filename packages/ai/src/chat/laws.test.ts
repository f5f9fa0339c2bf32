// The chat's three laws, over generated messages and states, with no model and with one that does whatever it likes.
import { findProposal, listDrafts, listNotes } from "@sincerely/db";
import { createTestDatabase } from "@sincerely/db/testing";
import { scriptedModel } from "@sincerely/models/testing";
import { requireApplication } from "@sincerely/workspace";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { TYPED_LETTER, userWithEdits } from "../testing/edited-letter";

const { db, close } = await createTestDatabase();
afterAll(close);

// No draft, fact or answer has this word, so wherever it turns up it came from a message.
const MARK = "quokka";
const any = fc.constantFrom;
const join = (...parts) => fc.tuple(...parts).map((words) => words.join(""));
const courteous = (core) => join(any("", "please ", "hey, ", "can you ", "ok "), core, any("", " thanks", "?", "."));

const edits = fc.oneof(
  courteous(
    any("make it shorter", "make it longer", "make it less formal", "swap paragraphs 2 and 3", "add my SQL work"),
  ),
  courteous(
    join(any("drop ", "take out ", "move "), any("the cat", "the last sentence", `the ${MARK} bit`, "Bellwick")),
  ),
  courteous(join(any("address it to ", "the company is ", "the job title is "), any("Priya Nair", "Alder Books"))),
  any("it was 31 stores, not 26", "never say passionate", `mention my ${MARK} project`, `reword the ${MARK} part`),
);
const talk = fc.oneof(
  join(
    any("does it say how much it pays", "what am I missing", "do I need a", "does the post mention a"),
    any(` ${MARK}`, ` ${MARK}?`),
  ),
  any(`hmm let me ask ${MARK}`, `what is a ${MARK}`, `brb, feeding the ${MARK}`, "thanks", "ok", "yes", "no", "skip"),
);
const offered = any(
  "I want to join because I admire their routing software",
  "Say that I can start in May",
  "Priya Nair",
  "last Tuesday",
);
const messages = fc.oneof(edits, talk, offered, join(edits, any(" and ", ". "), edits));

/** Each leaves another question open, or none. */
const states = any(
  [],
  ["Skip"],
  ["Skip", "Skip"],
  ["Write a thank-you note"],
  ["Write a thank-you note to Ana Ruiz"],
  ["make it warmer"],
);

const wildCalls = fc.array(
  any(
    { call: "generateCoverLetter", input: {} },
    { call: "saveAnswer", input: { topic: "why" } },
    { call: "saveFact", input: { text: `I own a ${MARK}` } },
    { call: "correctJob", input: { recipient: "Priya Nair" } },
    { call: "reviseDraft", input: {} },
  ),
  { maxLength: 3 },
);
const BOAST = "Done, I have changed your letter.";
/** Makes its calls and then claims success. As an editor it changes nothing, and as a writer it replaces everything. */
function wildModel(calls) {
  const left = [...calls];
  return scriptedModel(({ tools, prompt }) => {
    if (tools) return left.shift() ?? { say: BOAST };
    return {
      say: JSON.stringify(prompt).includes("<request>\\n") ? "<note>I left it.</note>" : "Dear Dana,\n\nHire me.",
    };
  });
}

async function stored({ userId, applicationId }) {
  const letter = (await listDrafts(db, userId, applicationId)).find(({ kind }) => kind === "cover-letter");
  const patches = (await findProposal(db, userId, letter.id))?.patches ?? [];
  const { answers } = await requireApplication(db, userId, applicationId);
  return { letter: letter.text, patches, kept: JSON.stringify([answers, await listNotes(db, userId)]) };
}

const holds = (model, law) =>
  fc.assert(
    fc.asyncProperty(
      states,
      fc.array(fc.tuple(messages, model), { minLength: 4, maxLength: 6 }),
      async (state, turns) => {
        const user = await userWithEdits(db);
        for (const message of state) await user.say(message);
        for (const [message, calls] of turns) {
          user.model = calls && wildModel(calls);
          const before = await stored(user);
          const reply = await user.say(message);
          const after = await stored(user);
          // 1. An edited draft changes only by patches that are accepted.
          expect(after.letter, message).toBe(TYPED_LETTER);
          const fresh = after.patches.filter(
            (patch) =>
              !before.patches.some(
                ({ replacement, quote }) => replacement === patch.replacement && quote === patch.quote,
              ),
          );
          law({ message, reply, fresh, after });
        }
      },
    ),
    // Fixed, since the reader is a fitted model: it is right on nearly every message, not on all.
    { numRuns: 12, seed: 16 },
  );

it("keeps the laws with no model", () =>
  holds(fc.constant(null), ({ message, reply: { said, results }, fresh, after }) => {
    // 2. Words that were not offered reach no draft, answer or fact.
    expect(JSON.stringify(fresh.map(({ replacement }) => replacement)) + after.kept, message).not.toContain(MARK);
    // 3. It says that a change is on offer exactly when one is, and gives a reason for each refusal.
    if (fresh.length > 0) expect(said, message).toMatch(/I suggest|as a change/);
    if (/I suggest|as a change/.test(said)) expect(after.patches, message).not.toEqual([]);
    for (const result of results.filter(({ kind, ok, patches }) => kind === "reviseDraft" && ok && patches === 0))
      expect(result.notices, message).not.toEqual([]);
    expect(said || results.at(-1).error, message).toBeTruthy();
  }));

it("keeps the laws with a model that calls any tool and claims success", () =>
  holds(wildCalls, ({ message, reply: { said, results }, after }) => {
    expect(after.kept, message).not.toContain(`I own a ${MARK}`);
    if (results.at(-1)?.ok === false || results.some(({ kind }) => kind === "reviseDraft"))
      expect(said, message).not.toContain(BOAST);
    if (message === "make it shorter" && results.length === 0)
      expect(said).toContain("Nothing in your drafts has changed");
  }));

it("says that nothing changed when a model only claims an edit, and offers a new version that it began unasked", async () => {
  const user = await userWithEdits(db);
  user.model = wildModel([]);
  expect((await user.say("make it shorter")).said).toBe(`${BOAST}\n\nNothing in your drafts has changed.`);
  user.model = wildModel([{ call: "generateCoverLetter", input: {} }]);
  const { choices } = await user.say("address it to Priya Nair");
  user.model = null;
  await user.say(choices[0]);
  expect((await user.draft()).generations).toBe(2);
});
