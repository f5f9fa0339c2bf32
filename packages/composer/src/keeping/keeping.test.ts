import { factKey, STOCK_SENTENCES } from "@sincerely/core";
import { parseJob } from "@sincerely/documents";
import { describe, expect, test } from "vitest";
import { compose } from "../compose";
import { inRegister } from "../phrases/phrase";
import { STOCK_PHRASES } from "../phrases/stock";
import { CASES } from "../testing/briefs";
import { approval, factWith, letterWith, offersFor, withKept, wording } from "../testing/kept";
import { findCuts, holdToWordings, slotFiller, withSlots } from ".";
import { stockPhraseOf } from "./stock";

const { brief } = CASES.find(({ name }) => name === "data-analyst");
const elsewhere = {
  ...brief,
  job: {
    ...parseJob("Requirements\n- SQL and Excel\n- Reconcile billing records and invoices\n- Month-end reporting"),
    role: "Insight Analyst",
    company: "Oakfield Health Ltd.",
    recipient: "Omar Reyes",
    doubtful: [],
  },
};
const [invoices, monthEnd, reorder] = ["$1.2M", "month-end", "reorder model"].map((words) => factWith(brief, words));

const OPENING = "I am applying for the Data Analyst, Platform Insights role at Nimbrel Logistics.";
const INVOICES = "I found $1.2M in duplicate carrier invoices by matching billing records against shipment logs.";
const REORDER =
  "At Bellwick Home Goods, I built an Excel reorder model that reduced stockouts by 18% across 26 stores.";
const CLOSE = "I would be glad to talk through any of this in an interview. Thank you for reading.";
const DRAFT = `Dear Dana Whitlock,

${OPENING}

Your posting mentions billing records. I work as a Data Analyst at Harrowgate Freight. ${INVOICES}

${REORDER}

${CLOSE}

Sincerely,
Marisol Quiñones`;

const edited = (...swaps) => swaps.reduce((text, [from, to]) => text.replace(from, () => to), DRAFT);
const offered = (text, more) =>
  offersFor(approval(brief, DRAFT, text), more).map(({ part, text, facts, doubt }) => [
    part,
    text,
    facts.map((tie) => tie.text),
    doubt,
  ]);

describe("what is offered", () => {
  test("nothing from a draft that was only cut or reordered", () => {
    expect(offered(DRAFT)).toEqual([]);
    expect(
      offered(edited([`${REORDER}\n\n`, ""], [INVOICES, `${REORDER} ${INVOICES}`], [" Thank you for reading.", ""])),
    ).toEqual([]);
  });

  test("each part that the user wrote, with slots, and a retelling with its fact", () => {
    const telling = "We were paying some carriers twice, and nobody knew. I got back $1.2M.";
    const text = edited(
      ["Dear Dana Whitlock,", "Kia ora Dana,"],
      [OPENING, "I would love to be your next Data Analyst at Nimbrel."],
      [INVOICES, telling],
      [CLOSE, "I hold a forklift licence.\n\nGive me a call if you would like to talk."],
      ["Sincerely,\nMarisol Quiñones", "Onwards,\nMari\n\nP.S. I speak Spanish too."],
    );
    expect(offered(text)).toEqual([
      ["greeting", "Kia ora {firstName},", [], null],
      ["opening", "I would love to be your next {role} at {company}.", [], null],
      ["fact", telling, [invoices.text], null],
      ["fact", "I hold a forklift licence.", [], null],
      ["close", "Give me a call if you would like to talk.", [], null],
      ["postscript", "P.S. I speak Spanish too.", [], null],
      ["sign-off", "Onwards,\nMari", [], null],
    ]);
  });

  test.each([
    "I have admired Nimbrel Logistics for years.",
    "My sister drives one of your trucks.",
    "Your office is ten minutes from my flat.",
    "Luis Ortega suggested that I write.",
  ])("a sentence about this employer is never ticked: %s", (sentence) => {
    for (const text of [
      edited([OPENING, `${OPENING} ${sentence}`]),
      edited([CLOSE, `${sentence} ${CLOSE}`]),
      edited([REORDER, `${REORDER}\n\n${sentence}`]),
    ]) {
      expect(offered(text).filter(([, , , doubt]) => doubt === null)).toEqual([]);
    }
  });

  test("a doubtful sentence is sure once it has been written to another employer", () => {
    const sentence = "I have admired {company} for years.";
    const text = edited([OPENING, `${OPENING} I have admired Nimbrel Logistics for years.`]);
    expect(offered(text, { saidElsewhere: [sentence] })).toEqual([
      ["opening", `I am applying for the {role} role at {company}. ${sentence}`, [], null],
    ]);
  });

  test("a sentence that contradicts its fact is not offered", () => {
    const text = edited(["$1.2M", "$4M"]);
    const at = text.indexOf("$4M");
    expect(offered(text)).toHaveLength(1);
    expect(
      offered(text, { problems: [{ rule: "changed-figure", severity: "error", start: at, end: at + 3 }] }),
    ).toEqual([]);
  });

  test("a sign-off follows the user's name", () => {
    const [[, text]] = offered(edited(["Sincerely,", "Best wishes,"]));
    const renamed = { ...brief, author: { name: "Marisol Vega" } };
    expect(letterWith(renamed, [wording("sign-off", text)])).toMatch(/Best wishes,\nMarisol Vega$/);
  });

  const ticked = (text, more) => offered(text, more).filter(([, , , doubt]) => doubt === null);

  test.each([
    ["Dear Dana Whitlock,", "Luis,"],
    ["26 stores.", "26 stores, and I would do the same for your subscribers."],
    ["Dear Dana Whitlock,", "hi priya,"],
    ["Marisol Quiñones", "Marisol Quiñones\nReferred by Luis Ortega\nCandidate ID 48213"],
    ["26 stores.", "26 stores, which is just what a routing software company with 3 million deliveries a month needs."],
    [CLOSE, `I fixed it once, and I could do the same for nimbrel's routing.\n\n${CLOSE}`],
  ])("nor is what stands for %s: %s", (from, to) => {
    expect(ticked(edited([from, to]))).toEqual([]);
  });

  test.each(["Hello,", "Good morning,", "Dear Sir/Madam,", "Hi all,", "To whom it may concern:"])(
    "%s greets anyone",
    (to) => {
      expect(ticked(edited(["Dear Dana Whitlock,", to]))).toEqual([["greeting", to, [], null]]);
    },
  );

  test("a claim that the checks reject waits for a tick, in a close too", () => {
    const text = edited([CLOSE, "I would be glad to talk about my PhD."]);
    const at = text.indexOf("PhD");
    const problems = [{ rule: "unknown-credential", category: "fact", severity: "error", start: at, end: at + 3 }];
    expect(ticked(text, { problems })).toEqual([]);
  });

  test("lines that were wrapped by hand are still sentences", () => {
    const wrapped = edited(["I found", "I dug up"]).replace(/(?=.{61})(.{1,60}) /g, "$1\n");
    expect(offered(wrapped)).toEqual([["fact", INVOICES.replace("I found", "I dug up"), [invoices.text], null]]);
  });

  test("a remark in the post's words beside a fact is offered apart from it", () => {
    const telling = "I got back $1.2M that we had paid twice on carrier invoices.";
    expect(offered(edited([INVOICES, `${telling} Routing is won by the mile.`]))).toEqual([
      ["fact", telling, [invoices.text], null],
      ["fact", "Routing is won by the mile.", [invoices.text], "employer"],
    ]);
  });

  test("a kept wording is offered again when it loses a clause, and not ticked again when it gains a reason", () => {
    const kept = [
      wording("opening", "Make me your {role}."),
      wording("fact", "I got back $1.2M in carrier invoices, and I would do it again.", [invoices]),
    ];
    const draft = letterWith(elsewhere, kept);
    const text = draft
      .replace(", and I would do it again", "")
      .replace("Analyst.", "Analyst. Your clinic treated my father.");
    const offers = offersFor(approval(withKept(elsewhere, kept), draft, text), { kept });
    expect(offers.flatMap(({ text, doubt }) => (doubt ? [] : text))).toEqual(["I got back $1.2M in carrier invoices."]);
  });

  test("pasted words wait for a tick", () => {
    const [offer] = offersFor(approval(brief, DRAFT, edited([CLOSE, "I look forward to your call."]), "pasted"));
    expect(offer).toMatchObject({ part: "close", doubt: "pasted" });
  });

  test("the writer's own clause is parted from a changed one", () => {
    const joined = DRAFT.replace(`Freight. ${INVOICES}`, `Freight. Your posting mentions SQL; ${INVOICES}`);
    const [offer] = offersFor(approval(brief, joined, joined.replace("I found", "I dug up")));
    expect(offer.text).toBe(INVOICES.replace("I found", "I dug up"));
  });

  test("something else typed where a fact stood is not taken for that fact", () => {
    expect(offered(edited([REORDER, "I grew up on a farm."]))).toEqual([["fact", "I grew up on a farm.", [], null]]);
  });
});

describe("slots", () => {
  test("the user's own title is not the role, though it reads the same", () => {
    const text = "I became a Data Analyst in 2022, and I want the Data Analyst job at Nimbrel's head office.";
    expect(withSlots(text, brief).text).toBe(
      "I became a Data Analyst in 2022, and I want the {role} job at {company}'s head office.",
    );
  });

  test("the role is all that the post's title says, though less was read", () => {
    const job = { ...brief.job, role: "Trade Teacher", text: "Trade Teacher, Data (Reporting)\nNimbrel Logistics" };
    expect(withSlots("I want the Trade Teacher, Data (Reporting) job.", { ...brief, job }).text).toBe(
      "I want the {role} job.",
    );
  });

  test("articles and full stops suit the next names", () => {
    expect(slotFiller(elsewhere)("I hope to be a {role} at {company}.", true)).toBe(
      "I hope to be an Insight Analyst at Oakfield Health Ltd.",
    );
  });

  test("a wording is passed over when the post lacks one of its names", () => {
    const nameless = { ...elsewhere, job: { ...elsewhere.job, company: null, recipient: null } };
    const kept = [wording("greeting", "Hi {firstName},"), wording("opening", "{company} needs me.")];
    expect(letterWith(nameless, kept)).toBe(compose(nameless).text);
  });
});

describe("the next letter", () => {
  const kept = [
    wording("greeting", "Kia ora {firstName},"),
    wording("opening", "Make me your {role}."),
    wording("fact", "We paid some carriers twice. I got back $1.2M.", [invoices]),
    wording("close", "Call me, {firstName}."),
    wording("sign-off", "Onwards,\nMari"),
  ];

  test("is in the kept words, filled in", () => {
    const letter = letterWith(elsewhere, kept);
    expect(letter).toMatch(
      /^Kia ora Omar,\n\nMake me your Insight Analyst\.\n\n.*\n\nCall me, Omar\.\n\nOnwards,\nMari$/s,
    );
    expect(letter).toContain("We paid some carriers twice. I got back $1.2M.");
    expect(letter).not.toContain("duplicate carrier invoices");
  });

  test("follows a fact that has moved, and drops the wording of one that has changed", () => {
    const moved = { ...elsewhere, facts: brief.facts.map((fact, at) => ({ ...fact, id: `${fact.id}-${at}` })) };
    expect(letterWith(moved, kept)).toContain("I got back $1.2M.");
    const facts = brief.facts.map((fact) =>
      fact === invoices ? { ...fact, text: fact.text.replace("1.2", "1.4") } : fact,
    );
    expect(letterWith({ ...elsewhere, facts }, kept)).not.toContain("$1.2M");
  });

  test("names the job of a wording that would seem to be of another", () => {
    const pinned = { ...elsewhere, answers: { plan: { pinned: [{ fact: factKey(reorder) }] } }, cuts: ["drawing-on"] };
    const letter = letterWith(pinned, [
      wording("fact", "With Excel alone, I kept the shelves full in 26 stores.", [reorder]),
    ]);
    const paragraph = letter.split("\n\n").find((text) => text.includes("I kept the shelves full"));
    expect(paragraph).toMatch(/Bellwick Home Goods.*I kept the shelves full/);
  });

  test("tells a wording of two facts once", () => {
    const both = wording("fact", "I won back $1.2M and three days a month.", [invoices, monthEnd]);
    expect(letterWith(elsewhere, [both]).split(both.text)).toHaveLength(2);
  });

  test("from a model has them too, whatever it wrote, and lacks what the user cuts", () => {
    const reply = `Dear Omar Reyes,\n\nI am writing to apply for the Insight Analyst role at Oakfield Health.\n\nYour posting mentions SQL. ${INVOICES} ${REORDER}\n\nI look forward to hearing from you. Thank you for your consideration.\n\nSincerely,\nMarisol Quiñones`;
    expect(holdToWordings(reply, withKept({ ...elsewhere, cuts: ["ask"] }, kept))).toEqual({
      text: `Kia ora Omar,\n\nMake me your Insight Analyst.\n\nWe paid some carriers twice. I got back $1.2M. ${REORDER}\n\nCall me, Omar.\n\nOnwards,\nMari`,
      missed: [],
    });
  });
});

describe("cuts", () => {
  test("are what has gone, and not what was reworded", () => {
    const text = edited(
      ["Your posting mentions billing records. ", ""],
      [`${REORDER}\n\n`, ""],
      [INVOICES, "I got back $1.2M that we had paid twice."],
      ["Thank you for reading.", "Thank you so much for your time."],
    );
    expect(findCuts(approval(brief, DRAFT, text))).toEqual(["ask", factKey(reorder)]);
  });

  test("each of the writer's stock phrases is known for what it is", () => {
    for (const [id, phrases] of Object.entries(STOCK_PHRASES)) {
      for (const phrase of phrases.flatMap((one) => [0, 1, 2].map((register) => inRegister(one, register)))) {
        expect(stockPhraseOf(phrase.replace(/\{\w+\}/g, "Alder Books").replace("I am ", "I'm ")), phrase).toBe(id);
      }
    }
  });

  test("stay out of every version, which still says where each deed was done", () => {
    const cuts = [...Object.keys(STOCK_SENTENCES), factKey(invoices)];
    const answers = { plan: { pinned: [{ fact: factKey(reorder) }] } };
    for (const variant of [0, 1, 2, 3]) {
      const { text } = compose({ ...brief, cuts, variant, answers });
      const [, , ...body] = text.split("\n\n").slice(0, -1);
      expect(text).not.toMatch(/\$1\.2M|thank|mentions|draw on|interview/i);
      for (const paragraph of body.filter((one) => /reorder|SQL queries/.test(one)))
        expect(paragraph).toMatch(/Harrowgate|Bellwick/);
    }
  });

  test("give way to a pin", () => {
    const answers = { plan: { pinned: [{ fact: factKey(invoices) }] } };
    expect(compose({ ...brief, cuts: [factKey(invoices)], answers }).text).toContain("$1.2M");
  });
});
