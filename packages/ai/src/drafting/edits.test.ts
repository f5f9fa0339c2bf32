// Each edit from its reading on, so that no case depends on the fitted weights.
import { composer } from "@sincerely/composer";
import { parseJob, parseResume } from "@sincerely/documents";
import { countWords } from "@sincerely/prose";
import { expect, it } from "vitest";
import { caseFile } from "../testing/cases";
import { TYPED_LETTER as LETTER, letterOf, PARAGRAPHS } from "../testing/edited-letter";
import { reviseText } from "./revise-text";

const request = {
  kind: "cover-letter",
  resume: parseResume(caseFile("data-analyst", "resume.txt")),
  job: parseJob(caseFile("data-analyst", "job.txt")),
};
const intent = (kind, slots = {}, text = kind) => ({
  kind,
  text,
  slots: Object.fromEntries(Object.entries(slots).map(([name, words]) => [name, [words].flat()])),
});
const edit = (intents, order = {}, text = LETTER) => {
  const all = [intents].flat();
  return reviseText(composer, request, text, { ask: all.map((one) => one.text).join(" "), intents: all, ...order });
};
const [OPENING, FREIGHT, GOODS, CLOSE] = PARAGRAPHS;
const CAT = " My cat, Biscuit, approves of this move.";

it.each([
  [intent("drop", { part: "the bit about my cat" }), LETTER.replace(CAT, "")],
  [intent("drop", { part: "the third paragraph" }), letterOf([OPENING, FREIGHT, CLOSE])],
  [intent("drop", { part: "the thank you at the end" }), LETTER.replace(" Thank you for your time.", "")],
  [intent("replace", { old: "pasionate", new: "serious" }), LETTER.replace("passionate", "serious")],
  [intent("replace", { old: "Excel", new: "spreadsheet" }), LETTER.replace("an Excel", "a spreadsheet")],
  [intent("replace", { old: "passionate" }), LETTER.replace("am passionate", "care")],
  [intent("recipient", { name: "priya nair" }), LETTER.replace("Dana Whitlock", "Priya Nair")],
  [intent("greeting", { new: "hi", old: "dear" }), LETTER.replace("Dear", "Hi")],
  [intent("sign-off", { new: "take care" }), LETTER.replace("Sincerely", "Take care")],
  [intent("signature", { name: "M. Quiñones" }), LETTER.replace("Marisol", "M.")],
  [intent("swap", { part: "paragraphs 2 and 3" }), letterOf([OPENING, GOODS, FREIGHT, CLOSE])],
  [intent("move", { part: "Bellwick", before: "Harrowgate" }), letterOf([OPENING, GOODS, FREIGHT, CLOSE])],
  [
    intent("move", { part: "the cat sentence", to: "the end" }),
    letterOf([OPENING, FREIGHT, GOODS.replace(CAT, ""), CLOSE + CAT]),
  ],
  [intent("join", { part: "the last two paragraphs" }), letterOf([OPENING, FREIGHT, `${GOODS} ${CLOSE}`])],
  [intent("add", { words: "i can start in may" }), LETTER.replace("Thank you", "I can start in May. Thank you")],
  [intent("correct", { old: "12", new: "14" }), LETTER.replace("twelve", "14")],
  [intent("correct", { new: "21%" }, "stockouts fell 21%"), LETTER.replace("18%", "21%")],
])("does %j, and nothing else", async (asked, expected) => {
  expect(await edit(asked)).toMatchObject({ text: expected, notices: [] });
});

it("adds a fact with the rest of its job, and a sentence that moves takes its employer along", async () => {
  const { text } = await edit(intent("add", { fact: "the data dictionary" }));
  expect(text).toMatch(/pivot tables\. I maintain a data dictionary covering 85 tables\.\n/);
  const moved = await edit(intent("move", { part: "the pivot tables sentence", after: "the cat" }));
  expect(moved.text).toContain(`${CAT} At Harrowgate Freight, I trained twelve`);
});

it("offers the fact behind a corrected figure, and words that no fact supports", async () => {
  expect((await edit(intent("correct", { old: "26 stores", new: "31" }))).facts).toEqual([
    {
      text: expect.stringContaining("18% across 31 stores"),
      replaces: expect.stringContaining("18% across 26 stores"),
    },
  ]);
  const words = "I hold an AWS certification";
  expect((await edit(intent("add", { words }, `say ${words}`))).facts).toEqual([{ text: `${words}.` }]);
});

it.each([
  [intent("drop", { part: "the part about golf" }), "couldn't find “the part about golf”"],
  [intent("drop", { part: "Nimbrel" }), "Shall the whole sentence go?"],
  [intent("drop", { part: "the reorder model" }), "Shall the whole sentence go?"],
  [intent("drop", { part: ["Biscuit", "Excel"] }, "remove Biscuit but Excel stays"), "Shall the whole sentence go?"],
  [intent("add", { fact: "my diving medal" }), "won't make it up"],
  [intent("add", { fact: "the duplicate invoices" }), "already tells this"],
  [intent("replace", { old: ["clean", "dirty"], new: ["tidy", "neat"] }), "does not have “dirty”"],
  [intent("correct", { old: "40", new: "45" }), "does not have “40”"],
  [intent("shorter", {}, "fit 400 words"), "fits 400 already"],
  [intent("shorter", {}, "fit 12 words"), "could not bring it within 12 words"],
])("changes nothing for %j, and says why", async (asked, reason) => {
  expect(await edit(asked)).toMatchObject({ text: LETTER, notices: [expect.stringContaining(reason)] });
});

it.each([
  ["I can start on June 1.", intent("correct", { old: "June 1", new: "July 15" }), "I can start on July 15."],
  [
    "I have a cat and a dog.",
    intent("replace", { old: ["cat", "dog"], new: ["dog", "bird"] }),
    "I have a dog and a bird.",
  ],
  ["I bake.\n\nBest,\nAna\n\nP.S. I row.", intent("drop", { part: "the P.S." }), "I bake.\n\nBest,\nAna"],
  [
    "I bake.\n\nBest,\nAna",
    intent("add", { words: "I row" }, "add a PS: I row"),
    "I bake.\n\nBest,\nAna\n\nP.S. I row.",
  ],
  [
    "I bake. I have worked in the same small bakery since 2019, and I\nlove the night shift. Ovens are hot.",
    intent("drop", { part: "the sentence about the night shift" }),
    "I bake. Ovens are hot.",
  ],
])("edits %j", async (text, asked, expected) => expect((await edit(asked, {}, text)).text).toBe(expected));

it("cuts the user's own sentences last, and never what they asked to keep", async () => {
  const shorter = intent("shorter", {}, "cut 5 words");
  expect((await edit(shorter, {}, LETTER.replace(" I am passionate about clean data.", ""))).text).not.toContain(
    "Biscuit",
  );
  const own = [CAT.trim(), "I am passionate about clean data.", "Thank you for your time."];
  const { text } = await edit(intent("shorter"), { own });
  expect([own.filter((sentence) => !text.includes(sentence)), countWords(text) < countWords(LETTER)]).toEqual([
    [],
    true,
  ]);
  expect((await edit([intent("shorter"), intent("keep", { part: "the cat" })])).text).toContain("Biscuit");
});

it("makes a draft longer with facts alone", async () => {
  const { text, problems } = await edit(intent("longer"), {}, LETTER.replace(CAT, ""));
  expect(countWords(text)).toBeGreaterThan(countWords(LETTER.replace(CAT, "")) * 1.19);
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
});

it("changes the tone of only the part that is named, and mends no error that was not asked about", async () => {
  const untrue = LETTER.replace("$1.2M", "$4M");
  const { text } = await edit(intent("less-formal", { part: "the last paragraph" }), {}, untrue);
  expect(text).toBe(untrue.replace(CLOSE, "I'd be happy to talk. Thanks for your time."));
});

it("gives a model with no room for the whole draft one passage at a time", async () => {
  const snippets = [];
  const patch = async (_brief, { snippet }) => snippets.push(snippet) && { action: "decline" };
  const small = { usesModel: true, edit: async () => null, patch };
  await reviseText(small, request, LETTER, { ask: "reword", intents: [intent("reword", { part: "the opening" })] });
  expect(snippets).toEqual([OPENING]);
});

it("drops a selection", async () => {
  const start = LETTER.indexOf("Biscuit");
  const order = { ask: "Drop this", selection: { start, end: start + 3 } };
  expect((await reviseText(composer, request, LETTER, order)).text).toBe(LETTER.replace(CAT, ""));
});
