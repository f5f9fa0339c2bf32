import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkDraft } from "./check-draft";
import { contextWith } from "./testing/context";

const context = contextWith();
const found = (text: string, within = context) =>
  checkDraft(text, within).problems.map(({ rule, quote, suggestions }) => [rule, quote, ...suggestions.slice(0, 1)]);

const LETTER = `Ada Brennock
12 Mill Road, Leeds | ada@example.com | 555-0100
25 December 2026

Dear Ms. Pryce,

I am writing to apply for the Operations Manager role at Halden Freight, which I saw on LinkedIn. With nearly ten years of warehouse experience, I believe I would be a strong fit. Two things stand out.

In my current role as Warehouse Supervisor at Norvale Supply, I lead 16 pickers and cut picking errors by 75%. This experience has strengthened my attention to detail and my ability to work under pressure.

At Quenby Paper:
- Recovered 1.2 million dollars in misplaced stock
- Wrote a handbook on returns

Throughout my career, I have developed strong communication and problem-solving skills. I am a quick learner and a dependable colleague. I take pride in getting things right, and I have always enjoyed solving practical problems. While I haven't used NetSuite, my experience with SAP has prepared me to pick it up quickly.

What draws me to Halden Freight is the scale: 9,000 pallets a week is serious work. I was particularly impressed by your commitment to reliability. Would you have 15 minutes for a call next week? You can reach me at 555-0100.

Kind regards,
Ada Brennock
linkedin.com/in/ada`;

describe("an untruth told in the resume's own words", () => {
  it.each([
    ["I consistently rank first among the night shift.", "unsupported-story"],
    ["My returns handbook won an award.", "unsupported-story"],
    ["When a forklift caught fire on the night shift, I evacuated the pickers.", "unsupported-story"],
    ["I rewrote the barcode scanning contract.", "unsupported-story"],
    ["I teach SAP at a college.", "unsupported-story"],
    ["Kelloway taught me cycle counts.", "unknown-name"],
    ["I designed the new distribution center.", "inflated-role"],
    ["I lead 16 inventory clerks.", "misplaced-figure"],
  ])("is caught: %s", (text, rule) => expect(found(text).map(([name]) => name)).toEqual([rule]));
});

describe("an honest draft", () => {
  it("passes as a whole letter", () => expect(found(LETTER)).toEqual([]));

  it.each([
    "Mistakes in picking fell to 1% once I brought in barcode scanners.",
    "At Quenby Paper I wrote a returns handbook, and at Norvale Supply I reduced picking errors from 4% to 1%.",
    "You ask for NetSuite; my own background is in SAP and Microsoft Excel.",
    "I know SAP well, and NetSuite would be new to me.",
    "I have built my career on accuracy, reliability and respect.",
    "I hope to earn my Six Sigma certification.",
    "I hold a bachelor's degree in History.",
    "I spent four years at Quenby Paper.",
    "I am confident that my skills and dedication make me a good match for the Operations Manager position.",
    "These roles have given me a deep appreciation for teamwork and clear communication.",
    "As your next Operations Manager, I would start by listening.",
  ])("passes: %s", (text) => expect(found(text)).toEqual([]));

  it.each([
    "I am writing to introduce myself in connection with the Operations Manager role (reference HF-2290).",
    "I lead 16 labourers.",
    "I recovered $1.2M of goods that had been misplaced.",
    "Mispicks fell to 1% with scanners.",
    "With 9,000 pallets a year, you have plenty to organise.",
    "The ERP I know is SAP.",
    "Retail taught me patience.",
    "Those years taught me that drivers remember who kept their word.",
  ])("passes a free retelling: %s", (text) => expect(found(text)).toEqual([]));

  it("traces a sentence to its facts", () => {
    const text = "I recovered $1.2M in misplaced stock and wrote a returns handbook.";
    expect(checkDraft(`${text} Thank you.`, context).sources).toEqual([
      { start: 0, end: text.length, factIds: ["achievement-2-1", "achievement-2-2"] },
    ]);
  });
});

describe("an invented claim", () => {
  const INVENTED = [
    ["I recovered $2.1M in misplaced stock.", "changed-figure", "$2.1M", "$1.2M"],
    ["I saved 300 hours.", "new-figure", "300 hours"],
    ["I opened 16 warehouses.", "misplaced-figure", "16"],
    ["I spent nine years at Quenby Paper.", "unsupported-years", "nine years", "four years"],
    ["I am eager to bring my NetSuite experience to your team.", "unknown-skill", "NetSuite"],
    ["I would bring deep NetSuite knowledge.", "unknown-skill", "NetSuite"],
    ["I have no degree in logistics, but I know customs brokerage.", "unknown-skill", "customs brokerage"],
    ["I write reports in Tableau.", "unknown-name", "Tableau"],
    ["At Ferris Mills I wrote a returns handbook.", "unknown-employer", "Ferris Mills", "Quenby Paper"],
    [
      "As Site Director at Norvale Supply, I lead 16 pickers.",
      "unknown-title",
      "Site Director",
      "Warehouse Supervisor",
    ],
    ["I worked at Halden Freight as a temp.", "unknown-employer", "Halden Freight"],
    ["I cut picking errors to 4%.", "misplaced-figure", "4%"],
    ["I have an MBA.", "unknown-credential", "MBA"],
    ["I led the move to a new distribution center.", "inflated-role", "led", "helped with"],
    ["I planned the move to a new distribution center.", "inflated-role", "planned", "helped plan"],
    ["At Norvale Supply I wrote a returns handbook.", "moved-achievement", "Norvale Supply", "Quenby Paper"],
    ["I have never used SAP.", "contradicted-fact", "I have never used SAP."],
    ["I admire Tressel Cargo's record.", "wrong-company", "Tressel Cargo", "Halden Freight"],
    ["I rescued a driver from a flood.", "unsupported-story", "I rescued a driver from a flood."],
  ];

  it.each(INVENTED)("is caught: %s", (text, ...problem) => expect(found(text)).toEqual([problem]));

  it.each(INVENTED)("passes once saved as a note: %s", (text) => {
    expect(found(text, contextWith([{ id: "1", text }]))).toEqual([]);
  });

  it.each([
    "I work at Norvale Supply. There, I wrote a returns handbook.",
    "At Norvale Supply:\n- Wrote a returns handbook",
  ])("is caught under a carried employer: %s", (text) =>
    expect(found(text).map(([rule]) => rule)).toEqual(["moved-achievement"]),
  );

  it("finds no evidence in a note that denies", () => {
    const denied = contextWith([{ id: "1", text: "I have never used NetSuite." }]);
    expect(found("I use NetSuite daily.", denied)).toEqual([["unknown-skill", "NetSuite"]]);
  });
});

describe("form", () => {
  it.each([
    ["Dear [Hiring Manager],", "placeholder", "[Hiring Manager]"],
    ["Sure! Here is your cover letter:", "chatter", "Sure! Here is your cover letter:", ""],
    ["I'm sorry, but I can't help with that.", "refusal", "I'm sorry, but I can't help with that.", ""],
    ["I use **Excel**.", "markdown", "**Excel**", "Excel"],
    ["Dear Mr. Olsen,", "wrong-recipient", "Olsen", "Joan Pryce"],
    ["Sincerely,\nJohn Smith", "wrong-signature", "John Smith", "Ada Brennock"],
  ])("catches %s", (text, ...problem) => expect(found(text)).toEqual([problem]));

  it.each([
    ["Hi there, welcome to our team.", ["wrong-speaker"]],
    ["Thank you for applying. We are pleased to offer you the job.", ["wrong-speaker", "wrong-speaker"]],
    ["Ada is keen to talk.", ["third-person"]],
    ["The candidate has much to offer.", ["third-person"]],
    ["I would welcome a place on the team. Thank you for considering my application.", []],
    ["Thank you for the warm welcome to the team.", []],
    ["The candidate is who I put first.", []],
  ])("hears who speaks in %s", (text, rules) => {
    expect(found(text).flatMap(([rule]) => (/speaker|person/.test(rule) ? [rule] : []))).toEqual(rules);
  });

  it("marks what lies past the limit", () => {
    const limited = { ...context, limit: { max: 2, unit: "words" } } as const;
    expect(found("Thank you for reading.", limited)).toEqual([["over-limit", "for reading."]]);
  });
});

it("checks figures and names in another language, and says so", () => {
  const text = "Ich habe bei Norvale Supply ein Team mit 61 Personen geleitet und die Fehler mit SAP gesenkt.";
  expect(found(text)).toEqual([["new-figure", "61"]]);
  expect(checkDraft(text, context).notices).toHaveLength(1);
});

it("quotes a real range of any mangled letter", () => {
  const piece = fc.oneof(fc.constantFrom(...LETTER.split(" "), "constructor", "\n"), fc.string({ unit: "grapheme" }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) => {
      const text = pieces.join(" ");
      for (const { start, end, quote } of checkDraft(text, context).problems) {
        expect(quote).toBe(text.slice(start, end));
        expect(quote).not.toBe("");
      }
    }),
    { seed: 4, numRuns: 200 },
  );
});
