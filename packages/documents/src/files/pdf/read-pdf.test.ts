import { describe, expect, it } from "vitest";
import { jobsOf } from "../../resume/testing/jobs";
import { readDocumentText, readResumeFile } from "../read-file";
import { column, makeJapanesePdf, makePdf } from "../testing/make-pdf";
import { restoreLigatures } from "./ligatures";

const LONG =
  "Planned the planting of eleven public gardens and kept each one within its budget for three years running";
const SIDEBAR = ["# Contact", "ada@example.com", "555-0100", "# Skills", "Pruning", "Irrigation", "Soil testing"];
const FIRST_JOB = ["# Experience", "Head Gardener\t2019 – Present", "Elmwood Parks\tDenver, CO", `• ${LONG}`];
const SECOND_JOB = ["Gardener\t2015 – 2019", "Fern Hollow", "• Grew 4,000 seedlings"];
const JOBS = [
  ["Head Gardener", "Elmwood Parks", "2019", "present", 1],
  ["Gardener", "Fern Hollow", "2015", "2019", 1],
];

describe("a PDF", () => {
  it.each([
    ["left", 40, 220],
    ["right", 430, 40],
  ])("is read with a sidebar on the %s, and a main column that goes over the page", async (_, side, main) => {
    const bytes = await makePdf((pdf) => {
      column(pdf, [side, 60, 140], SIDEBAR);
      pdf.fontSize(24).text("ADA MOSS", main, 40);
      column(pdf, [main, 80, 340], FIRST_JOB);
      column(pdf.addPage(), [main, 40, 340], SECOND_JOB);
    });
    const resume = await readResumeFile(bytes);
    expect(resume).toMatchObject({ name: "Ada Moss", phone: "555-0100", skills: SIDEBAR.slice(4), unplaced: [] });
    expect(jobsOf(resume)).toEqual(JOBS);
    expect(resume.positions[0]).toMatchObject({ location: "Denver, CO", achievements: [LONG] });
  });

  it("loses its repeated header and its page numbers", async () => {
    const bytes = await makePdf((pdf) => {
      for (const [index, lines] of [FIRST_JOB, SECOND_JOB].entries()) {
        if (index > 0) pdf.addPage();
        column(pdf, [40, 30, 400], ["Ada Moss | ada@example.com"]);
        column(pdf, [40, 70, 400], lines);
        column(pdf, [280, 740, 100], [`Page ${index + 1} of 2`]);
      }
    });
    const resume = await readResumeFile(bytes);
    expect([resume.name, resume.unplaced, jobsOf(resume)]).toEqual(["Ada Moss", [], JOBS]);
  });

  it("is read with headings and dates in the margin", async () => {
    const bytes = await makePdf((pdf) => {
      pdf.fontSize(20).text("Ada Moss", 40, 30);
      column(pdf, [40, 70, 90], ["# Experience"]);
      column(pdf, [150, 82, 400], FIRST_JOB.slice(1));
      column(pdf, [40, 150, 90], ["2015 – 2019"]);
      column(pdf, [150, 150, 400], ["Gardener, Fern Hollow", "• Grew 4,000 seedlings"]);
      column(pdf, [40, 190, 90], ["# Skills"]);
      column(pdf, [150, 202, 400], ["Pruning, Irrigation"]);
    });
    const resume = await readResumeFile(bytes);
    expect([jobsOf(resume), resume.skills]).toEqual([JOBS, ["Pruning", "Irrigation"]]);
  });

  it("has the bullets that are drawn as shapes", async () => {
    const bytes = await makePdf((pdf) => {
      for (const [at, text] of [LONG, "Training new staff"].entries()) {
        pdf.circle(44, 64 + at * 12, 1.5).fill();
        pdf.fontSize(10).text(text, 52, 60 + at * 12, { lineBreak: false });
      }
    });
    expect(await readDocumentText(bytes)).toBe(`- ${LONG}\n- Training new staff`);
  });

  it("keeps a letter's paragraphs", async () => {
    const paragraphs = ["Dear Ms Hill,", `${LONG}. ${LONG}.`, "Sincerely,\nAda Moss"];
    const bytes = await makePdf((pdf) => pdf.text(paragraphs.join("\n\n"), { width: 400 }));
    expect(await readDocumentText(bytes)).toBe(paragraphs.join("\n\n"));
  });

  it("is read through the character map that its font names", async () => {
    const text = "山田 花子, Head Gardener at Elmwood Parks, 東京";
    expect(await readDocumentText(await makeJapanesePdf([text]))).toBe(text);
  });

  it("keeps a labelled line apart from a full one above it", async () => {
    const lines = ["Job title: Head Gardener of the Walled Garden", "Company: Elmwood Parks"];
    expect(await readDocumentText(await makePdf((pdf) => pdf.text(lines.join("\n"))))).toBe(lines.join("\n"));
  });

  it("gets its unmapped ligatures back", () => {
    expect(restoreLigatures("Certi\0ed o\0ce sta\0 work\0ow e\0ort \0")).toBe(
      "Certified office staff workflow effort ",
    );
  });

  it.each([
    ["scanned-pdf", () => makePdf((pdf) => pdf.rect(0, 0, 600, 700).fill())],
    ["locked-file", () => makePdf((pdf) => pdf.text(LONG), { userPassword: "secret" })],
    ["broken-file", async () => (await makePdf((pdf) => pdf.text(LONG))).subarray(0, 200)],
    ["too-large", () => makePdf((pdf) => Array.from({ length: 30 }, () => pdf.addPage()))],
  ])("is refused with %s", async (code, make) => {
    await expect(readResumeFile(await make())).rejects.toMatchObject({ code });
  });
});
