import { listFacts } from "@sincerely/core";
import { connectModel, forgetAbilities } from "@sincerely/models";
import { begins, failsWith, says, startOpenAiServer } from "@sincerely/models/testing";
import { afterAll, beforeEach, expect, it, vi } from "vitest";
import { judges, sentencesHeard } from "../testing/judges";
import { modelJudge } from "./model-judge";
import { readJudgements } from "./read-judgements";

const server = await startOpenAiServer();
const { judging } = server;
afterAll(server.close);
beforeEach(() => {
  forgetAbilities();
  judging.requests.length = 0;
});

const LINE = "Cut the month-end close from nine days to four by moving all of the reconciliations into one workbook";
const sentences = ["I more than halved the close.", "I also led the audit.", "Thank you."];
const hearing = {
  text: sentences.join(" "),
  sentences,
  facts: listFacts(null, [{ id: "1", text: LINE }]),
  job: { role: "Bookkeeper", company: "Alder" },
  today: "2026-12-25",
};
const SUPPORTED = { verdict: "supported", quotes: [LINE] };
const NOTHING = [null, null, null];
const judge = (config = {}) => modelJudge(connectModel({ ...server.config, ...config }));

it("judges every sentence in one call", async () => {
  const verdicts = [
    SUPPORTED,
    { verdict: "unsupported", words: ["led the audit"], quotes: [] },
    { verdict: "no-claim" },
  ];
  judging.act = judges((sentence) => verdicts[sentences.indexOf(sentence)]);
  expect(await judge()(hearing)).toEqual(verdicts);
  expect(judging.requests).toHaveLength(1);
  for (const part of [LINE, "2026-12-25", "Bookkeeper", `<draft>\n${hearing.text}`]) {
    expect(judging.requests[0].body.messages.at(-1).content).toContain(part);
  }
});

it("lets many sentences quote one line, even with its label", async () => {
  judging.act = judges(() => ({ ...SUPPORTED, quotes: [`note: ${LINE}`] }));
  expect(await judge()({ ...hearing, sentences: Array(6).fill(sentences[0]) })).toEqual(Array(6).fill(SUPPORTED));
});

it("gives no verdict where the model gave none, an unknown one, or support with no quotation", async () => {
  const verdicts = [{}, { verdict: "true" }, { verdict: "supported", quotes: [" "] }];
  judging.act = judges((sentence) => verdicts[sentences.indexOf(sentence)]);
  expect(await judge()(hearing)).toEqual(NOTHING);
});

it("reads a reply that is a fenced array after some reasoning", () => {
  const entries = [{ id: "S1", verdict: "unsupported", words: ['a "{big}" team'], quotes: null }];
  const reply = `<think>{"id":"S2","verdict":"no-claim"}</think>\`\`\`json\n${JSON.stringify(entries, null, 2)}\n\`\`\``;
  expect([...readJudgements(reply)]).toEqual([["S1", { verdict: "unsupported", words: entries[0].words, quotes: [] }]]);
});

it.each([
  ["a refused key", failsWith(401), true],
  ["a broken connection", begins("{", (response) => response.destroy()), true],
  ["a reply that is cut off", judges(() => SUPPORTED, { finish: "length" }), false],
  ["a reply in prose", says("All of these look true to me."), false],
  ["a model that finds everything true", judges(() => SUPPORTED, { controls: Array(4).fill("supported") }), false],
])("believes nothing after %s", async (_what, act, isAskedAgain) => {
  judging.act = act;
  expect(await judge()(hearing)).toEqual(NOTHING);
  expect(judge() !== null).toBe(isAskedAgain);
  expect(judge({ id: "another-model" })).not.toBeNull();
});

it("hangs up at the first wrong control, and spends no more calls on that model", async () => {
  judging.act = begins('{"id":"C1","verdict":"no-claim"}');
  const small = judge();
  expect([await small(hearing), await small(hearing)]).toEqual([NOTHING, NOTHING]);
  expect(judging.requests).toHaveLength(1);
  await judging.requests[0].closed;
});

it("keeps a model that slips once after judging well", async () => {
  for (const act of [judges(() => SUPPORTED), says("Hm.")]) {
    judging.act = act;
    await judge()(hearing);
  }
  expect(judge()).not.toBeNull();
});

it("asks nothing when the facts do not fit the context, and only so much of a very long draft", async () => {
  judging.act = judges(() => SUPPORTED);
  expect(await judge({ contextTokens: 2_000 })(hearing)).toEqual(NOTHING);
  const verdicts = await judge()({ ...hearing, sentences: Array(70).fill(sentences[0]) });
  expect(judging.requests.map(({ body }) => sentencesHeard(body).length)).toEqual([60]);
  expect(verdicts).toEqual([...Array(60).fill(SUPPORTED), ...Array(10).fill(null)]);
});

it("sends a story only with a draft that draws on it", async () => {
  judging.act = judges(() => SUPPORTED);
  const stories = ["The close halved once I slept on the problem.", "My divorce made that winter hard."];
  const facts = listFacts(
    null,
    stories.map((text) => ({ id: text, text, about: LINE })),
  );
  await judge()({ ...hearing, facts });
  const prompt = judging.requests[0].body.messages.at(-1).content;
  expect(stories.map((story) => prompt.includes(story))).toEqual([true, false]);
});

it("reads a story once, however many sentences the draft has", async () => {
  judging.act = judges(() => ({ verdict: "no-claim" }));
  const [story] = listFacts(null, [{ id: "1", text: "My divorce made that winter hard.", about: LINE }]);
  const { text } = story;
  const read = vi.fn(() => text);
  Object.defineProperty(story, "text", { get: read });
  await judge()({ ...hearing, text: "I also led the audit. ".repeat(50), facts: [story] });
  expect(read).toHaveBeenCalledOnce();
});
