import { composer } from "@sincerely/composer";
import { listFacts } from "@sincerely/core";
import { ngramEmbedder } from "@sincerely/evidence";
import { proofreaderFor } from "@sincerely/proofread/server";
import { countWords, splitSentences } from "@sincerely/prose";
import { describe, expect, it } from "vitest";
import { reviseDraft } from "./revise-draft";

const WASTE = "Cut flour waste by 12% with a new weighing routine";
const APPRENTICES = "Trained four apprentices in lamination";
const position = { title: "Baker", employer: "Millbrook Bakery", start: "2018", end: "2022" };
const lists = { summary: [], skills: [], education: [], sections: [], unplaced: [] };
const facts = listFacts({ ...lists, positions: [{ ...position, achievements: [WASTE, APPRENTICES] }] });
const post = "Orchard Loaf is hiring a Head Baker.";
const names = { company: "Orchard Loaf", role: "Head Baker", recipient: null };
const job = { ...names, text: post, requirements: [], duties: [], about: [], otherCompanies: [] };
const context = { facts, job, author: { name: "Ana Silva" }, today: "2026-12-25", limit: null, neverUse: [] };
const proofreader = proofreaderFor({ dialect: "us", knownText: [post, ...facts.map(({ text }) => text)].join("\n") });

const letter = (...sentences) => `Dear Hiring Manager,\n\n${sentences.join(" ")}\n\nSincerely,\nAna Silva`;
const typed = (text) => ({ own: splitSentences(text).map((sentence) => sentence.text) });
const asking = (kind, slots = {}, text = kind) => ({ ask: text, intents: [{ kind, text, slots }] });
const pressing = ({ intent }) => ({ ask: intent.text, intents: [intent] });

const revised = (text, order = {}, { writer = composer, readers, limit = null } = {}) =>
  reviseDraft(text, order, {
    writer,
    readers,
    brief: { ...context, limit, kind: "cover-letter", contact: {}, variant: 0 },
    context: { ...context, limit },
    embedder: ngramEmbedder,
    proofread: async (current) => (await proofreader(current)).problems,
    mend: async (words) => words,
    strays: () => false,
  });

/** A model that gives one patch for everything, and one whole draft for every edit. */
function model({ patch, edit }) {
  const snippets = [];
  return {
    usesModel: true,
    snippets,
    patch: async (_brief, { snippet }) =>
      snippets.push(snippet) && (patch ? { action: "replace", text: patch } : { action: "delete" }),
    edit: async () => (edit ? { text: edit, note: "" } : null),
  };
}

/** A judge that doubts these words wherever they stand. */
function doubting(words) {
  const hearings = [];
  const judge = async ({ sentences }) => {
    hearings.push(sentences);
    return sentences.map((sentence) =>
      sentence.includes(words)
        ? { verdict: "unsupported", words: [words], quotes: [APPRENTICES] }
        : { verdict: "no-claim" },
    );
  };
  return { judge, hearings };
}

const TRUE = "At Millbrook Bakery I cut flour waste by 12%.";
const MISTOLD = TRUE.replace("12%", "40%");
const UNTRUE = "I worked at Orchard Loaf last summer.";
const DOUBTED = "I trained apprentices and hired them too.";
const RETOLD = "I trained four apprentices in lamination.";

describe("a doubt", () => {
  it.each([
    ["with no request", {}],
    ["when getting it ready", asking("ready")],
    ["when dropping what is untrue", asking("drop-untrue")],
  ])("is asked about beside its closest fact, and goes to no writer, %s", async (_when, order) => {
    const [writer, readers] = [model({ edit: letter(TRUE) }), doubting("hired them")];
    const { text, notices, verdicts } = await revised(letter(MISTOLD, DOUBTED), order, { writer, readers });
    expect([text, writer.snippets, readers.hearings.length]).toEqual([letter(TRUE, DOUBTED), [], 1]);
    expect(notices).toEqual([`Is this true? “${DOUBTED}” Your closest fact is “${APPRENTICES}”.`]);
    expect(Object.values(verdicts).flatMap(({ doubts }) => doubts)).toHaveLength(1);
  });

  it.each([
    ["takes its retelling", RETOLD, RETOLD],
    ["keeps the sentence when the retelling is doubted too", "I hired them and trained the apprentices.", DOUBTED],
    ["never deletes the sentence", null, DOUBTED],
  ])("in a model's new draft goes back to the model, and the repair %s", async (_what, patch, expected) => {
    const [writer, readers] = [model({ patch }), doubting("hired them")];
    const { text, notices } = await revised(letter(TRUE, DOUBTED), { errorsOnly: true }, { writer, readers });
    expect([text, notices, writer.snippets[0]]).toEqual([letter(TRUE, expected), [], DOUBTED]);
    expect(readers.hearings.length).toBeLessThanOrEqual(2);
  });

  it("stays when the judge fails on its retelling", async () => {
    const { judge, hearings } = doubting("hired them");
    const readers = { judge: async (hearing) => (hearings.length > 0 ? [] : judge(hearing)) };
    const writer = model({ patch: "I trained apprentices and chose them too." });
    const { text, stats } = await revised(letter(TRUE, DOUBTED), { errorsOnly: true }, { writer, readers });
    expect([text, stats.outcomes]).toMatchObject([letter(TRUE, DOUBTED), [{ outcome: "dropped" }]]);
  });
});

describe("a sentence that the user typed", () => {
  const text = letter(MISTOLD, UNTRUE);

  it.each([
    ["the built-in writer", composer],
    ["a model", model({})],
  ])("is corrected in place by %s, and else goes only when they choose that", async (_who, writer) => {
    const { text: mended, notices, choices } = await revised(text, typed(text), { writer });
    expect([mended, notices]).toEqual([letter(TRUE, UNTRUE), [expect.stringContaining(`take out: “${UNTRUE}”`)]]);
    expect((await revised(text, { ...typed(text), ...pressing(choices[0]) })).text).toBe(letter(MISTOLD));
  });

  it("goes like any other when they ask to drop what is untrue", async () => {
    expect((await revised(text, { ...typed(text), ...asking("drop-untrue") })).text).toBe(letter(TRUE));
    expect((await revised(text)).text).toBe(letter(TRUE));
  });

  it("does not go along with the untrue one that it follows", async () => {
    const own = "That taught me patience.";
    expect((await revised(letter(TRUE, UNTRUE, own))).text).toBe(letter(TRUE));
    expect((await revised(letter(TRUE, UNTRUE, own), { own: [own] })).text).toContain(own);
  });

  it("is cut for length only when they choose that", async () => {
    const long = letter(TRUE, "Good bread is its own reward, as people often say.", RETOLD);
    const desk = { limit: { max: countWords(long) - 5, unit: "words" } };
    const { text: kept, choices } = await revised(long, typed(long), desk);
    expect(kept).toBe(long);
    const { text: cut } = await revised(long, { ...typed(long), ...pressing(choices[0]) }, desk);
    expect(countWords(cut)).toBeLessThanOrEqual(desk.limit.max);
  });
});

describe("proofreading", () => {
  const REFERRER = "Luis Ortega sugested that I write.";
  const EMPLOYER = "I loved working at Milbrook Bakery.";
  const text = letter(REFERRER, EMPLOYER, MISTOLD);
  const order = { ask: "proofread it" };

  it("mends the typo, keeps the referrer and the figure, and asks about the misspelt employer", async () => {
    const { text: mended, notices, choices } = await revised(text, order);
    expect([mended, notices]).toEqual([text.replace("sugested", "suggested"), [expect.stringContaining("Millbrook")]]);
    expect((await revised(text, pressing(choices[0]))).text).toBe(text.replace("Milbrook", "Millbrook"));
  });

  it.each([
    ["deletes the referrer", letter(EMPLOYER, MISTOLD)],
    ["swaps the employer", text.replace("Milbrook Bakery", "Orchard Loaf")],
    ["corrects a figure", text.replace("40%", "12%")],
  ])("takes only the typos from a model that %s", async (_what, edit) => {
    const writer = model({ edit: edit.replace("Hiring Manager,", "Hiring Manager:") });
    expect((await revised(text, order, { writer })).text).toBe(text.replace("Manager,", "Manager:"));
  });

  it("guesses at no unknown word unless it was asked for", async () => {
    const term = letter("It is a small seater with a short menu.");
    expect((await revised(term)).text).toBe(term);
  });

  it("leaves the referrer in, and the employer a past one, when getting it ready too", async () => {
    const { text: ready, notices } = await revised(text, typed(text));
    expect(ready).toMatch(/Luis Ortega suggested that I write\. I loved working at Mill?brook Bakery\./);
    expect(notices).toEqual([expect.stringMatching(/^Is this true\?.* I can't find “Luis Ortega” in your facts\.$/)]);
  });
});

describe("a model's edit", () => {
  const text = letter(TRUE, RETOLD);
  const edit = letter(TRUE, DOUBTED);

  it.each([
    ["of the whole draft", { edit }],
    ["of one passage", { patch: `${TRUE} ${DOUBTED}` }],
  ])("%s is dropped when it brings a doubt", async (_how, script) => {
    const desk = { writer: model(script), readers: doubting("hired them") };
    expect(await revised(text, asking("reword"), desk)).toMatchObject({
      text,
      notices: [expect.stringContaining("added a claim")],
    });
  });

  it("stands when the doubted words are the user's, and they are offered as a fact", async () => {
    const desk = { writer: model({ edit }), readers: doubting("hired them") };
    const order = asking("add", {}, "say that I hired the apprentices that I trained, all of them");
    expect(await revised(text, order, desk)).toMatchObject({ text: edit, facts: [{ text: DOUBTED }] });
  });

  it("is offered with a caution when it tells of a deed that nobody could read or trace", async () => {
    const invented = "I also negotiated contracts with our suppliers.";
    const writer = model({ edit: letter(TRUE, RETOLD, invented, "I would love to talk.") });
    expect((await revised(text, asking("reword"), { writer })).notices).toEqual([
      expect.stringContaining(`only if it is true: “${invented}”`),
    ]);
  });
});

it.each([
  ["I ran the charity bake sale", [{ text: "I ran the charity bake sale." }]],
  ["I trained four apprentices in lamination", undefined],
  ["I would love to visit", undefined],
])("offers the added words %j as a fact only when they tell of something new", async (words, expected) => {
  expect((await revised(letter(TRUE), asking("add", { words: [words] }, `say ${words}`))).facts).toEqual(expected);
});
