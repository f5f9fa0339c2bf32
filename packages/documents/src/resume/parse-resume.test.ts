import { readdirSync, readFileSync } from "node:fs";
import { isUserError, listFacts, resumeSchema } from "@sincerely/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseResume } from "./parse-resume";
import { jobsOf } from "./testing/jobs";
import { LAYOUTS } from "./testing/layouts";
import { ODD_LAYOUTS } from "./testing/odd-layouts";

const casesFolder = new URL("../../../../tests/cases/", import.meta.url);
const cases = readdirSync(casesFolder).filter((name) => !name.includes("."));
const readCase = (name: string, file: string) => readFileSync(new URL(`${name}/${file}`, casesFolder), "utf8");
const withJob = (lines: string) => parseResume(`${lines}\n\nExperience\nCook, Casa Brava, 2019-2021\n- Made stock`);

describe("parseResume", () => {
  it.each(cases)("reads the %s case", (name) => {
    const expected = JSON.parse(readCase(name, "expected.json"));
    const resume = parseResume(readCase(name, "resume.txt"));
    expect(resume).toMatchObject({ name: expected.name, email: expected.email, unplaced: [] });
    expect(resume.positions.map(({ employer }) => employer)).toEqual(expected.employers);
    expect(resume.positions.map(({ title }) => title)).toEqual(expected.titles);
  });

  it("starts a bulleted job whose title no list has, but not at a bulleted honour", () => {
    const lines = "- Lube Tech, Quick Stop, 2017-2019\n- President's Club, Western Region, 2018-2019";
    const { positions } = parseResume(`Al Bo\n\nExperience\n- Cashier, Hale Foods, 2019-2021\n${lines}`);
    expect(positions.map(({ title }) => title)).toEqual(["Cashier", "Lube Tech"]);
  });

  const isHard = ({ layout }) => layout === "no headings" || layout.startsWith("a Markdown table, and a town");

  it.each([...LAYOUTS, ...ODD_LAYOUTS].filter(isHard))("leaves empty what it misses in $layout", ({ text, jobs }) => {
    const read = jobsOf(parseResume(text));
    expect(read).toHaveLength(jobs.length);
    for (const [at, job] of read.entries())
      expect(jobs[at].slice(0, 4)).toEqual(expect.arrayContaining(job.slice(0, 4).filter(Boolean)));
  });

  it.each([...LAYOUTS, ...ODD_LAYOUTS].filter((one) => !isHard(one)))("reads $layout", ({ text, name, jobs }) => {
    const resume = parseResume(text);
    expect([resume.name, jobsOf(resume)]).toEqual([name, jobs]);
  });

  it.each(LAYOUTS)("keeps every bullet of $layout", ({ text }) => {
    const kept = JSON.stringify(parseResume(text));
    const words = text.split("\n").flatMap((line) => (/^[-*•] /.test(line) ? (line.match(/\p{L}+/gu) ?? []) : []));
    expect(words.filter((word) => !kept.includes(word))).toEqual([]);
  });

  it("reads JSON in a code fence, and drops markup from its values", () => {
    expect(parseResume('```json\n{"basics": {"name": "<b>Ada</b> **Moss**"}}\n```\n').name).toBe("Ada Moss");
  });

  it("refuses more lines than any resume has", () => {
    expect(() => withJob("A\n".repeat(40_000))).toThrow(/more than 3000 lines/);
  });

  it("keeps a grade as a fact", () => {
    const facts = listFacts(parseResume(readCase("ward-nurse", "resume.txt")));
    expect(facts.map(({ text }) => text)).toContain("Senior Staff Nurse, Wharfemoor General Hospital: Band 6");
  });

  it("reads contact details and keeps what it cannot place", () => {
    expect(
      withJob("Ada Moss\nPhone: +1 (303) 555-0100 • Denver, CO 80202 • example.com/ada\nClean licence"),
    ).toMatchObject({
      phone: "+1 (303) 555-0100",
      location: "Denver, CO 80202",
      links: ["example.com/ada"],
      unplaced: ["Clean licence"],
    });
  });

  it.each(["Resume", "Senior Line Cook", "San Francisco, CA", "cook@example.com", "Acme Holdings"])(
    "makes no name of %s",
    (top) => {
      expect(withJob(top).name).toBeNull();
    },
  );

  it("parts skills outside brackets, and keeps sentences whole", () => {
    const resume = withJob("Skills\nOffice: Excel (macros, charts), Word\nI fix the printer when nobody else will.");
    expect(resume.skills).toEqual(["Excel (macros, charts)", "Word"]);
    expect(resume.sections).toEqual([{ heading: "Skills", lines: ["I fix the printer when nobody else will."] }]);
  });

  it("reads JSON Resume, old field names and wrong types included", () => {
    const resume = parseResume(
      JSON.stringify({
        basics: { name: "Ada Moss", phone: 5550100, profiles: "none" },
        work: [{ company: "Casa Brava", position: "Cook", startDate: "2019-04-01", highlights: ["Made stock", null] }],
        skills: [{ name: "Baking", keywords: ["Sourdough"] }],
        awards: [{ title: "Best Pie", summary: "Won twice." }],
      }),
    );
    expect(jobsOf(resume)).toEqual([["Cook", "Casa Brava", "2019-04", "present", 1]]);
    expect(resume).toMatchObject({
      phone: "5550100",
      skills: ["Baking", "Sourdough"],
      sections: [{ heading: "Awards", lines: ["Best Pie", "Won twice."] }],
    });
  });

  it.each([
    ["empty", " \n"],
    ["too-large", "a ".repeat(50_001)],
    ["broken-file", '{"basics": {'],
    ["not-a-resume", '{"name": "a-package"}'],
    ["not-a-resume", "Banana Bread\n\nMash three bananas and bake for an hour."],
    ["not-a-resume", "Ada Moss\nada@example.com\n\nDear Ms Hill,\n\nThank you for your time today."],
    ...cases.map((name) => ["not-a-resume", readCase(name, "job.txt")]),
  ])("refuses with %s (%#)", (code, text) => {
    expect(() => parseResume(text)).toThrow(expect.objectContaining({ code }));
  });

  it("gives a savable resume or a clear error for mangled text", () => {
    const noise = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("\n", "\t", "(", " - ", "**", "13/2020", "• "),
    );
    const edits = fc.array(fc.tuple(fc.nat(700), fc.nat(40), noise), { maxLength: 12 });
    const property = fc.property(fc.constantFrom(...LAYOUTS), edits, ({ text }, changes) => {
      const mangled = changes.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text);
      try {
        return resumeSchema.safeParse(parseResume(mangled)).success;
      } catch (error) {
        return isUserError(error);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});

describe("the lines under a position", () => {
  const read = (body) => parseResume(`Ana Silva\n\nExperience\nWelder, Gulf Arrow Ltd (2018 - 2021)\n${body}`);

  it.each(["♡ ", "(a) "])("lose the marker %s", (marker) => {
    expect(read(`${marker}Fitted platform decks`).positions[0].achievements).toEqual(["Fitted platform decks"]);
  });

  it("leave out a short line that stands apart", () => {
    const { positions, unplaced } = read("Platform decks\nHandrails\n\nDoing agency shifts at the moment");
    expect([positions[0].achievements, unplaced]).toEqual([
      ["Platform decks", "Handrails"],
      ["Doing agency shifts at the moment"],
    ]);
  });

  it("stay apart when they are typed in lower case", () => {
    const lines = [
      "new construction and repair on tugs and deck barges, mostly steel but some aluminium too",
      "fit from prints",
      "hull seams, inserts and tanks",
      "under 2% reject on x-ray",
    ];
    expect(read(lines.join("\n")).positions[0].achievements.slice(-2)).toEqual(lines.slice(-2));
  });
});

it.each(["~ Linh Truong ~", "✂ LINH TRUONG ✂", "Linh Truong (she/her)"])("reads the name in %s", (heading) => {
  expect(parseResume(`${heading}\nFootscray VIC\n\nSkills\nBaking, pastry`).name).toBe("Linh Truong");
});
