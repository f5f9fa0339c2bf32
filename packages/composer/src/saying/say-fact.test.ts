import { listFacts } from "@sincerely/core";
import { parseResume } from "@sincerely/documents";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tidy } from "../grammar/tidy";
import { APPLICATIONS } from "../testing/briefs";
import { factSayer } from "./say-fact";

const TODAY = "2026-12-25";

function sayAll(section, lines) {
  const facts = listFacts(parseResume(`Ana Silva\n\n${section}\n${lines.map((line) => `- ${line}`).join("\n")}`));
  return facts.filter(({ kind }) => kind !== "position").map(factSayer({ facts, today: TODAY }));
}
const inJob = (lines, dates = "2019 - present") =>
  sayAll(`Experience\nSupervisor, Larkhill Estates Ltd (${dates})`, lines);

describe("a line of a job", () => {
  it.each([
    ["Trained six new starters on the tills", "I trained six new starters on the tills"],
    ["Manage the weekly rota for 14 staff", "I manage the weekly rota for 14 staff"],
    ["Responsible for the petty cash", "I am responsible for the petty cash"],
    ["Rebuilt the stock system with two colleagues", "I rebuilt the stock system with two colleagues"],
  ])("is a sentence where its form is certain: %s", (line, sentence) => {
    expect(inJob([line])).toEqual([{ as: "sentences", sentences: [sentence] }]);
  });

  it.each([
    "Planned and reactive maintenance for 16 sites",
    "Open source Python library for stock control",
    "Fixed wire testing and safety inspections in occupied buildings",
    "Supervising two apprentices",
    "Ran the bar, takings up 12%",
    "Managed team of 12 in busy emergency department",
    "Promoted to shift lead after nine months",
    "(stood down for a year, sold cake boxes from a shared kitchen)",
    "Lead engineer for the new hospital wing",
  ])("is quoted whole otherwise: %s", (line) => {
    expect(inJob([line])).toEqual([{ as: "quote", line }]);
  });

  it("does not say that a job which is over goes on", () => {
    const lines = ["Manage the weekly rota", "Responsible for the petty cash", "I look after the night staff"];
    expect(inJob(lines, "2015 - 2018")).toEqual([
      { as: "quote", line: lines[0] },
      { as: "sentences", sentences: ["I was responsible for the petty cash"] },
      { as: "quote", line: lines[2] },
    ]);
  });

  it.each(["Key achievements", "Describe your responsibilities and results", "Increased [metric] by [amount]"])(
    "is no fact when it is a heading or filler: %s",
    (text) => {
      const fact = { id: "a", kind: "achievement", text, position: null, section: null };
      expect(factSayer({ facts: [fact], today: TODAY })(fact)).toBeNull();
    },
  );

  it.each([
    "Ran www.shop.example for three years",
    "Led the month/year end close",
    "Wrote the Know Your Customer checks",
  ])("loses nothing of %s", (line) => {
    const [saying] = inJob([line]);
    expect(saying.line ?? saying.sentences[0]).toContain(line.slice(1));
  });

  it("stops shouting in a resume typed in capitals, and keeps its acronyms", () => {
    expect(inJob(["TRAINED THE NEW STARTERS", "CNC AND MANUAL MACHINES"])).toEqual([
      { as: "sentences", sentences: ["I trained the new starters"] },
      { as: "quote", line: "CNC and manual machines" },
    ]);
  });
});

describe("a credential", () => {
  it("is named when it is plainly held", () => {
    expect(sayAll("Education", ["BSc Nursing, University of Leeds, 2015"])).toEqual([
      { as: "credential", name: "a BSc in Nursing from the University of Leeds (2015)" },
    ]);
  });

  it("keeps its brackets and its fellows as they are", () => {
    const lines = ["FAA Airframe Certificate (June 2026)", "BLS Certificate, ACLS, NIHSS"];
    expect(sayAll("Experience\nCook, Tide Loft Ltd (2019 - present)\n\nCertifications", lines)).toEqual([
      { as: "credential", name: "an FAA Airframe Certificate (June 2026)" },
      { as: "quote", line: lines[1] },
    ]);
  });

  it.each([
    "Food Safety Level 3 (enrolled, exam still to sit)",
    "Forklift licence, expired 2024",
    "First Aid Certificate, needs a refresher",
    "Diploma in Adult Care, 2028",
    "Forklift Licence (Suspended)",
    "BSc Nursing (Unfinished)",
    "BSc Nursing, University of Leeds, Withdrawn 2021",
  ])("keeps what it says of its standing: %s", (line) => {
    expect(sayAll("Experience\nCook, Tide Loft Ltd (2019 - present)\n\nCertifications", [line])).toEqual([
      { as: "quote", line },
    ]);
  });
});

it("keeps every word of a line, in order, however it is told", () => {
  const lines = APPLICATIONS.flatMap(({ brief }) => brief.facts.filter(({ kind }) => kind === "achievement"));
  const qualifier = fc.constantFrom("under supervision", "with two colleagues", "(in progress)", "until it expired");
  const wordsOf = (text) => text.toLowerCase().match(/[a-z]{5,}/g);
  fc.assert(
    fc.property(fc.constantFrom(...lines), qualifier, (line, added) => {
      const fact = { ...line, text: `${line.text.replace(/\.$/, "")} ${added}` };
      const saying = factSayer({ facts: [fact], today: TODAY })(fact);
      const told = saying.line ?? saying.text ?? saying.sentences.join(" ");
      expect(told).toContain(added);
      const words = wordsOf(tidy(fact.text));
      expect(wordsOf(told).filter((word) => words.includes(word))).toEqual(words);
    }),
    { seed: 1, numRuns: 200 },
  );
});
