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
    "I cut picking errors by three quarters, so that roughly one pick in a hundred now goes wrong.",
    "I recovered more than a million dollars of stock.",
    "My experience is with SAP rather than NetSuite.",
    "I recovered $1.2M of goods that had been misplaced.",
    "Mispicks fell to 1% with scanners.",
    "With 9,000 pallets a year, you have plenty to organise.",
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
    ["I cut picking errors to 4%.", "changed-figure", "4%", "1%"],
    ["I led the move to a new distribution center.", "inflated-role", "led"],
    ["During my time at Ferris Mills, I ran the dock.", "unknown-employer", "Ferris Mills"],
    ["I have an MBA.", "unknown-credential", "MBA"],
    ["At Norvale Supply I wrote a returns handbook.", "moved-achievement", "Norvale Supply", "Quenby Paper"],
    ["I have never used SAP.", "contradicted-fact", "I have never used SAP"],
    ["I admire Tressel Cargo's record.", "wrong-company", "Tressel Cargo", "Halden Freight"],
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

describe("certainty", () => {
  const severities = (text: string) => checkDraft(text, context).problems.map(({ severity }) => severity);

  it("calls a changed figure an error, and only asks about a name", () => {
    expect(severities("I lead a team of 26 pickers.")).toEqual(["error"]);
    expect(severities("I write reports in Tableau.")).toEqual(["warning"]);
  });

  it("asks about a true percentage that is given for something else", () => {
    const noted = contextWith([{ id: "1", text: "I cut overtime hours by 30%." }]);
    expect(found("I cut fuel costs by 30%.", noted)).toEqual([["misplaced-figure", "30%"]]);
  });

  it.each([
    "I trained my colleague Quinby on cycle counts.",
    "I reduced picking errors from 4% to 1%, which I presented at ProMat.",
    "I packed orders for customers at Walmart.",
    "I trained MBA interns on barcode scanning.",
    "I reported to a manager with a master's degree.",
  ])("is not certain of a name or a degree that may be another's: %s", (text) => {
    expect(severities(text)).not.toContain("error");
  });

  it("is certain of a misspelt past employer", () => {
    expect(found("At Quinby Paper I wrote a returns handbook.")).toEqual([
      ["unknown-employer", "Quinby Paper", "Quenby Paper"],
    ]);
  });

  it.each(["I know Tableau, and I am a veteran.", "I would love to join Tressel Cargo."])(
    "lets no vouch make a fact of %s",
    (text) => {
      expect(checkDraft(text, context).problems.map(({ claim }) => claim?.sentence)).toEqual([undefined]);
    },
  );

  it("knows where the writer lives", () => {
    const inLeeds = { ...context, author: { name: "Ada Brennock", location: "Leeds" } };
    expect(found("I live in Leeds.", inLeeds)).toEqual([]);
    expect(found("I live in Boston.", inLeeds)).toEqual([["unknown-name", "Boston"]]);
  });

  it("holds a credential to its standing", () => {
    const studying = contextWith([{ id: "1", text: "Master of Business Administration, in progress" }]);
    expect(found("I have my master's now.", studying)).toEqual([["unknown-credential", "master's"]]);
    const certifying = {
      ...context,
      facts: [...context.facts, { ...context.facts.at(-1), text: "Certified Inventory Clerk (in progress)" }],
    };
    expect(checkDraft("I am a Certified Inventory Clerk.", certifying).problems).toMatchObject([{ severity: "error" }]);
    expect(found("I am studying for my master's.", studying)).toEqual([]);
  });

  it("clears only the claim that is vouched for", () => {
    const text = "I led a team of 40 engineers at Google and hold a PhD from Stanford.";
    const { problems } = checkDraft(text, context);
    const degree = problems.find(({ quote }) => quote === "PhD");
    expect(degree?.claim?.sentence).toBeUndefined();
    const vouched = [{ claim: degree?.claim?.text ?? "", words: "PhD" }];
    expect(found(text, { ...context, vouched }).map(([, quote]) => quote)).toEqual(["40", "Google", "Stanford"]);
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
