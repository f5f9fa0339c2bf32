import { guessDialect } from "@sincerely/english";
import { describe, expect, it } from "vitest";
import { englishChecker } from "../node/harper";
import { safeFix } from "../problems/language-problem";
import { proofreadText } from "../stability/proofread-text";

function proofread(text, language = {}) {
  const check = async (block) => ({
    issues: await englishChecker.check(block, { dialect: "us", knownText: "", ...language }),
  });
  return proofreadText(text, { analyse: check, verify: check }, safeFix);
}
const quotes = async (text, language) => (await proofread(text, language)).problems.map(({ quote }) => quote);

it("finds the grammar that a spelling fix exposes", async () => {
  const { problems, text } = await proofread("She is a hnoest worker.");
  expect([problems.map(({ quote }) => quote), text]).toEqual([["hnoest"], "She is an honest worker."]);
});

it("settles several blocks", async () => {
  const result = await proofread("Dear Sam,\n\nI shoud be there.\n\nAll is well.\n\nThank you for you're time.");
  expect(result).toMatchObject({
    text: "Dear Sam,\n\nI should be there.\n\nAll is well.\n\nThank you for your time.",
    capped: 0,
    failed: 0,
  });
  expect(result.stats.verification.calls).toBe(4);
});

it.each([
  ["I definately recieve the documents you sended me.", "I definitely receive the documents you sent me."],
  ["I manger a team.", "I manage a team."],
  ["The results of my work was good.", "The results of my work were good."],
  ["Yesterday I go to the office.", "Yesterday I went to the office."],
  ["I have lead a team, and I can helps.", "I have led a team, and I can help."],
  ["I look forward to hear from you.", "I look forward to hearing from you."],
  ["I have five year of costumer service.", "I have five years of customer service."],
  ["I dealed with two familys and have no douts.", "I dealt with two families and have no doubts."],
  ["I whole heartedly agree. Thank you for you time.", "I wholeheartedly agree. Thank you for your time."],
  ["😀 I read hte report.", "😀 I read the report."],
])("corrects %j", async (text, corrected) => expect((await proofread(text)).text).toBe(corrected));

it.each([
  "The results of the audit that was late were good.",
  "I handled many customer calls, and last year I cut costs by $1.2M.",
  "The work is close to finished, and it cost 190 ms at p99.",
  "See https://exmaple.com/recieve or write to teh.ana@exmaple.org.",
  "I worked at Wharfemoorshireton with Siobhán Ní Dhálaigh.",
  "Ich habe mich sehr über Ihre Anzeige gefreut und bewerbe mich hiermit.",
])("leaves alone %j", async (text) => expect(await quotes(text)).toEqual([]));

it.each([
  "I wrote cron jobs and tested the datastore with pytest and dbt.",
  "Lyft hired me for upselling and retargeting. Marketo ran our email.",
  "As a commis I made the confit and did the mise en place.",
  "I am trained in cannulation, and in mig and tig welding.",
  "I was a barback, ran the romex and handled chargebacks.",
])("changes no name or term of the trade in %j", async (text) => expect((await proofread(text)).text).toBe(text));

it("only reports what may be right as it stands", async () => {
  const text = "I feel it's time I had a go. Country house work would suit me. I am proud of it's success.";
  expect((await proofread(text)).text).toBe(text.replace("of it's", "of its"));
});

describe("known words", () => {
  it("are not flagged, for that caller alone", async () => {
    expect(await quotes("I wrote the retrie module.", { knownText: "Author of retrie" })).toEqual([]);
    expect(await quotes("I wrote the retrie module.")).toEqual(["retrie"]);
  });

  it("show a misspelt name, which is never changed unasked", async () => {
    const text = "I want to join Nimbral Logistics.";
    expect(await proofread(text, { knownText: "Nimbrel Logistics" })).toMatchObject({
      text,
      problems: [{ suggestions: ["Nimbrel"] }],
    });
  });
});

it("spells in the dialect given", async () => {
  expect((await proofread("I like the colour.")).text).toBe("I like the color.");
  expect((await proofread("I like the color.", { dialect: "uk" })).text).toBe("I like the colour.");
});

it.each([
  ["Ana Lee\nDenver, CO\nOrganized the store.", "us"],
  ["Ana Lee\nLeeds, 07700 900314\nRan the ward.", "uk"],
  ["Ana Lee\nOrganised the programme.", "uk"],
  ["Ana Lee\nToronto, ON\nOrganized the centre.", "ca"],
  ["Ana Lee\nGeelong VIC\nOrganised the centre.", "au"],
])("guesses the dialect of %j", (resume, dialect) => expect(guessDialect(resume)).toBe(dialect));
