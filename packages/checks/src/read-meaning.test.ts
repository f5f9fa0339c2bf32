import { describe, expect, it, vi } from "vitest";
import { checkDraft, readMeaning } from "./check-draft";
import { contextWith } from "./testing/context";

const context = contextWith();
const TRUE = "I look after the overnight crew.";
const UNTRUE = "I conceived the move to a new distribution center.";
const HONEST = {
  [TRUE]: { verdict: "supported", quotes: ["team of 16 pickers on the night shift"] },
  [UNTRUE]: { verdict: "unsupported", words: ["Conceived"], quotes: ["Helped plan the move"] },
};
const judging = (answers) => vi.fn(async ({ sentences }) => sentences.map((sentence) => answers[sentence] ?? null));
const judged = async (text, answers) =>
  checkDraft(text, { ...context, verdicts: await readMeaning(text, context, { judge: judging(answers) }) });

it("says that meaning was not read when nothing can read it", async () => {
  expect(await readMeaning(UNTRUE, context, {})).toEqual({});
  expect(checkDraft(UNTRUE, context)).toMatchObject({ problems: [], meaning: { by: null, unread: 1 } });
});

describe("a connected model as judge", () => {
  it("asks about the words it doubts, beside the fact it quotes, and traces the rest", async () => {
    const { problems, sources, meaning } = await judged(`${TRUE} ${UNTRUE}`, HONEST);
    expect(problems).toMatchObject([
      { rule: "unsupported-claim", severity: "warning", quote: "conceived", nearestFact: { id: "achievement-1-3" } },
    ]);
    expect(sources).toEqual([{ start: 0, end: TRUE.length, factIds: ["achievement-1-1"] }]);
    expect(meaning).toEqual({ by: "judge", unread: 0 });
  });

  it.each([
    ["quotes what no fact says", ["Conceived the move"]],
    ["adds such a quotation to a real one", ["Helped plan the move", "Conceived the move"]],
    ["quotes an empty word", ["the"]],
    ["quotes nothing", []],
  ])("is not believed when it %s", async (_, quotes) => {
    const { meaning } = await judged(UNTRUE, { [UNTRUE]: { verdict: "supported", quotes } });
    expect(meaning).toEqual({ by: null, unread: 1 });
  });

  it("leaves a sentence unread when it fails", async () => {
    expect(await readMeaning(UNTRUE, context, { judge: () => Promise.reject(new Error("cut off")) })).toEqual({});
  });

  it("answers code's question, but not its certainty", async () => {
    const [asked, wrong] = ["I know an ERP system well.", "I lead a team of 26 pickers."];
    const supported = { verdict: "supported", quotes: ["SAP"] };
    expect(checkDraft(asked, context).problems).toHaveLength(1);
    const { problems } = await judged(`${asked} ${wrong}`, { [asked]: supported, [wrong]: supported });
    expect(problems.map(({ quote }) => quote)).toEqual(["26"]);
  });

  it("is asked about changed sentences alone, and again once the facts change", async () => {
    const judge = judging(HONEST);
    const verdicts = await readMeaning(UNTRUE, context, { judge });
    await readMeaning(`${UNTRUE} ${TRUE}`, { ...context, verdicts }, { judge });
    expect(judge.mock.calls.map(([{ sentences }]) => sentences)).toEqual([[UNTRUE], [TRUE]]);
    const changed = checkDraft(UNTRUE, { ...contextWith([{ id: "1", text: "I ran the move." }]), verdicts });
    expect(changed).toMatchObject({ problems: [{ quote: "conceived" }], meaning: { unread: 1 } });
  });

  it("is asked again about a sentence that points back at one that has changed", async () => {
    const pointing = "I did that at Quenby Paper.";
    const judge = judging({ [pointing]: { verdict: "supported", quotes: ["returns handbook"] } });
    const verdicts = await readMeaning(`I wrote a handbook. ${pointing}`, context, { judge });
    expect(checkDraft(`I led the pickers. ${pointing}`, { ...context, verdicts }).meaning.unread).toBe(2);
  });

  it("keeps its wider doubt when a figure inside it is vouched for", async () => {
    const text = "I led 40 engineers who built a rocket.";
    const judge = judging({
      [text]: { verdict: "unsupported", words: ["40 engineers who built a rocket"], quotes: [] },
    });
    const read = { ...context, verdicts: await readMeaning(text, context, { judge }) };
    const [{ quote, claim }] = checkDraft(text, read).problems;
    expect([quote, claim.sentence]).toEqual(["40", undefined]);
    const { problems } = checkDraft(text, { ...read, vouched: [{ claim: claim.text, words: quote }] });
    expect(problems).toMatchObject([{ quote: "40 engineers who built a rocket" }]);
  });

  it("is told no more of the address than the draft has", async () => {
    const [judge, author] = [judging({}), { name: "Ada Brennock", location: "12 Elm Street, Leeds LS1 4AB" }];
    await readMeaning("I live in Leeds.", { ...context, author }, { judge });
    expect(judge.mock.calls[0][0].facts.at(-1).text).toBe("I live in Leeds");
  });

  it("stores no text", async () => {
    const verdicts = await readMeaning(`${TRUE} ${UNTRUE}`, context, { judge: judging(HONEST) });
    expect(Object.keys(verdicts)).toHaveLength(2);
    expect(JSON.stringify(verdicts)).not.toMatch(/move|crew|pickers/);
  });
});
