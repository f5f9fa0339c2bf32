import {
  Document,
  Header,
  type ISectionOptions,
  Packer,
  Paragraph,
  Tab,
  Table,
  TableCell,
  TableRow,
  TextRun,
} from "docx";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { jobsOf } from "../../resume/testing/jobs";
import { readDocumentText, readResumeFile } from "../read-file";
import { makeDocx, paragraph } from "../testing/make-docx";

const plain = (text: string) => new Paragraph(text);
const heading = (text: string) => new Paragraph({ text, heading: "Heading1" });
const bullet = (text: string) => new Paragraph({ text, bullet: { level: 0 } });
const row = (...cells: Paragraph[][]) =>
  new TableRow({ children: cells.map((children) => new TableCell({ children })) });
const read = async (section: ISectionOptions) =>
  readResumeFile(await Packer.toBuffer(new Document({ sections: [section] })));

describe("a Word file", () => {
  it("is read with contact details in the header and jobs in a table", async () => {
    const rows = [
      row([plain("2019 – 2023"), plain("Denver, CO")], [plain("Welder"), plain("Ironvale"), bullet("Welded 90 tanks")]),
      row([plain("Tack Shop"), plain("Trainee Fitter")], [plain("2017 – 2019")]),
      row([bullet("Cut plate"), bullet("Read drawings")]),
    ];
    const resume = await read({
      headers: { default: new Header({ children: [plain("Ada Moss"), plain("ada@example.com | 555-0100")] }) },
      children: [heading("Experience"), new Table({ rows })],
    });
    expect(resume).toMatchObject({ name: "Ada Moss", email: "ada@example.com", phone: "555-0100" });
    expect(jobsOf(resume)).toEqual([
      ["Welder", "Ironvale", "2019", "2023", 1],
      ["Trainee Fitter", "Tack Shop", "2017", "2019", 2],
    ]);
  });

  it("is read with a sidebar before the name, tab stops and line breaks", async () => {
    const name = new Paragraph({ children: [new TextRun({ text: "Ada Moss", size: 56 })] });
    const job = new Paragraph({
      children: [
        new TextRun({ children: ["Welder", new Tab(), "2019 – 2023"] }),
        new TextRun({ text: "Ironvale", break: 1 }),
      ],
    });
    const sidebar = [heading("Skills"), plain("TIG"), plain("Brazing")];
    const resume = await read({
      children: [new Table({ rows: [row(sidebar, [name, heading("Experience"), job, bullet("Welded")])] })],
    });
    expect(resume).toMatchObject({ name: "Ada Moss", skills: ["TIG", "Brazing"] });
    expect(jobsOf(resume)).toEqual([["Welder", "Ironvale", "2019", "2023", 1]]);
  });

  it("gives a text box once, and no deleted or hidden text", async () => {
    const box = `<w:txbxContent>${paragraph("In a box")}</w:txbxContent>`;
    const body = `<w:p><w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r></w:p>
      <w:p/><w:p><w:del><w:r><w:t>Gone</w:t></w:r></w:del><w:r><w:rPr><w:vanish/></w:rPr><w:t>Hidden</w:t></w:r><w:ins><w:r><w:t>Kept</w:t></w:r></w:ins></w:p>`;
    expect(await readDocumentText(makeDocx(body))).toBe("In a box\n\nKept");
  });

  it.each([
    ["empty", () => makeDocx("<w:p/>")],
    ["broken-file", () => makeDocx("<w:p>")],
    ["broken-file", () => makeDocx(paragraph("Ada")).subarray(0, 60)],
    ["odt-file", () => zipSync({ "content.xml": strToU8("<a/>") })],
    ["archive-file", () => zipSync({ "notes.txt": strToU8("a") })],
    ["too-large", () => zipSync({ "word/media/a.png": new Uint8Array(51 * 1024 * 1024) }, { level: 1 })],
    ["too-large", () => makeDocx(" ".repeat(9 * 1024 * 1024))],
  ])("is refused with %s (%#)", async (code, make) => {
    await expect(readResumeFile(make())).rejects.toMatchObject({ code });
  });
});
