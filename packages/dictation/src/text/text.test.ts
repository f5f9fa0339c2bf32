import { expect, it } from "vitest";
import { corrector, spokenWords } from "./correct";
import { insertionFor } from "./insertion";

const COMMON = new Set(
  `a an and at because freight gate harrow i in it led manager mark market met my new on ran ran said team the then to
  use used was we will with work worked`.split(/\s+/),
);
const vocabulary = {
  knownText:
    "MARISOL OKAFOR\nManager, Harrowgate Freight\nUsed Kubernetes and PostgreSQL with Marc in New Brunswick.\nMarketed PLCs at St Aldhelm's.",
  isCommonWord: (word) => COMMON.has(word),
};

it.each([
  ["I worked at Harrogate Freight.", "I worked at Harrowgate Freight."],
  ["I worked at harrow gate freight.", "I worked at Harrowgate Freight."],
  ["We ran Cuber Netties and Postgres QL.", "We ran Kubernetes and PostgreSQL."],
  ["I met Marisole Okafer's team.", "I met Marisol Okafor's team."],
  ["I met Mark.", "I met Marc."],
  ["Um, I, uh, led the.", "I led the"],
  ["...and then i worked...", "and then I worked"],
])("corrects %j", (heard, meant) => {
  expect(corrector(vocabulary)(heard)).toBe(meant);
});

it.each([
  "Mark my work to market it.",
  "I worked at Harrison Freight in Brisbane.",
  "I marketed a PLC at St Aldhelm's.",
  "I used MySQL with Maria.",
  "The umbrella was 5 um-hum.",
])("leaves %j alone", (text) => {
  expect(corrector(vocabulary)(text)).toBe(text);
});

it.each([
  ["", "the team won.", "", "The team won."],
  ["It ended.", "We won.", "", " We won."],
  ["I left because", "The team won.", "", " the team won."],
  ["I moved to ", "New Brunswick.", "", "New Brunswick."],
  ["and", "I won.", "", " I won."],
  ["I ", "Led the.", "team.", "led the "],
  ["It ended.", "New paragraph.", "", "\n\n"],
  ["It ended.\n\n", "New paragraph. we won.", "", "We won."],
  ["", "It ended. New paragraph, we won. New line. Thanks.", "", "It ended.\n\nWe won.\nThanks."],
  [
    "",
    "Dear Ms. Lee, new paragraph. We won, new paragraph. Best wishes, new paragraph.",
    "",
    "Dear Ms. Lee,\n\nWe won.\n\nBest wishes,\n\n",
  ],
  ["", "I wrote a new paragraph for our new line of shoes.", "", "I wrote a new paragraph for our new line of shoes."],
])("after %j puts %j before %j", (before, final, after, inserted) => {
  expect(insertionFor(final, { before, after }, vocabulary)).toBe(inserted);
});

it("takes a recogniser's notes on sounds for no words", () => {
  expect([" [BLANK_AUDIO]", "(wind blowing) ♪♪", " I *coughs* won."].map(spokenWords)).toEqual(["", "", "I won."]);
});
