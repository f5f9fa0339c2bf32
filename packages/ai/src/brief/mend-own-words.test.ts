import type { Language } from "@sincerely/proofread";
import { expect, it } from "vitest";
import { mendOwnWords } from "./mend-own-words";

const language: Language = {
  dialect: "uk",
  knownText:
    "Skills: Xero, SQL, Phlebotomy, IM injections\nBuilt reports in Excel for the board\nHead Chef, with two commis",
  names: ["Shoal Creek Dairy Cooperative", "Boots"],
};
const LOADS_HARPER = 60_000;

it.each([
  ["its a new unit and i realy want to be there", "It's a new unit and I really want to be there."],
  ["im moving in may. ive used xero, dont mind saturdays", "I'm moving in May. I've used Xero, don't mind Saturdays."],
  ["theyre good and id like to join, ill be honest", "They're good and I'd like to join, I'll be honest."],
  ["dad shipped to shoal creek for 30 yrs", "Dad shipped to Shoal Creek for 30 years."],
  ["i wore boots at boots", "I wore boots at Boots."],
  ["i excel at sql and use excel", "I excel at SQL and use Excel."],
  ["i did phlebotomy in wyoming", "I did phlebotomy in Wyoming."],
  ["i like the companys values becuase its important", "I like the company's values because it's important."],
  ["they drink more if your drinking too", "They drink more if you're drinking too."],
  ["my id badge, an ill aunt and its own garden", "My id badge, an ill aunt and its own garden."],
  ["i give im injections with the comis on aws", "I give IM injections with the comis on aws."],
  ["cost fell from 34.5% to 30%", "Cost fell from 34.5% to 30%."],
  ["see www.example.com/i", "See www.example.com/i"],
])(
  "mends %j, once and for all",
  async (typed, mended) => {
    expect(await mendOwnWords(typed, language)).toBe(mended);
    expect(await mendOwnWords(mended, language)).toBe(mended);
  },
  LOADS_HARPER,
);

it.each([
  "I asked the head chef, and we built it from offcuts. Its size may matter.",
  "I like the color, the honour and how they organize what I have traveled for.",
  "I ran the ward\nfor two years, i.e. until May.",
  "ich arbeite gern mit der neuen station und das team ist sehr nett",
  "",
])(
  "leaves %j as it is",
  async (text) => {
    expect(await mendOwnWords(text, language)).toBe(text);
  },
  LOADS_HARPER,
);
