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
import { shown } from "../testing/shown";

const plain = (text: string) => new Paragraph(text);
const heading = (text: string) => new Paragraph({ text, heading: "Heading1" });
const bullet = (text: string) => new Paragraph({ text, bullet: { level: 0 } });
const row = (...cells: Paragraph[][]) =>
  new TableRow({ children: cells.map((children) => new TableCell({ children })) });
const read = async (section: ISectionOptions) =>
  readResumeFile(await Packer.toBuffer(new Document({ sections: [section] })));
const run = (text: string, format = "") => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const related = (type: string, target: string) => ({
  "_rels/document.xml.rels": `<Relationships><Relationship Id="a" Type="x/${type}" Target="${target}"/></Relationships>`,
});
const withChunk = (chunk: string | Uint8Array) =>
  makeDocx(`${paragraph("Ada")}<w:altChunk r:id="a"/>`, { ...related("aFChunk", "/word/chunk"), chunk });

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
    const sidebar = [heading("Skills"), plain("TIG welding"), plain("Reading drawings")];
    const resume = await read({
      children: [new Table({ rows: [row(sidebar, [name, heading("Experience"), job, bullet("Welded")])] })],
    });
    expect(resume).toMatchObject({ name: "Ada Moss", skills: ["TIG welding", "Reading drawings"] });
    expect(jobsOf(resume)).toEqual([["Welder", "Ironvale", "2019", "2023", 1]]);
  });

  it("gives a text box once, and no deleted or hidden text", async () => {
    const box = `<w:txbxContent>${paragraph("In a box")}</w:txbxContent>`;
    const body = `<w:p><w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r></w:p>
      <w:p/><w:p><w:del><w:r><w:t>Gone</w:t></w:r></w:del><w:r><w:rPr><w:vanish/></w:rPr><w:t>Hidden</w:t></w:r><w:ins><w:r><w:t>Kept</w:t></w:r></w:ins></w:p>`;
    expect(await readDocumentText(makeDocx(body))).toBe("In a box\n\nKept");
  });

  it("gives faces from runs and character styles, and no struck text or prompts", async () => {
    const styles = '<w:styles xmlns:w="w"><w:style w:styleId="Strong"><w:rPr><w:b/></w:rPr></w:style></w:styles>';
    const control = (settings: string, content: string) =>
      `<w:sdt><w:sdtPr>${settings}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
    const body = `<w:p>${run("Welder, ", '<w:rStyle w:val="Strong"/>')}${run("Ironvale", "<w:i/>")}</w:p>
      <w:p>${run("Led ")}${run("40 ", "<w:strike/>")}${run("30 ", "<w:dstrike/>")}${control("", run("12"))}${control("<w:showingPlcHdr/>", run("Team"))}</w:p>
      ${control("<w:showingPlcHdr/>", paragraph("Describe your duties"))}`;
    expect(await shown(makeDocx(body, { "styles.xml": styles }))).toEqual(["<bold>Welder, <italic>Ironvale", "Led 12"]);
  });

  it("gives the characters of symbol fonts", async () => {
    const symbol = (font: string, code: string) => `<w:r><w:sym w:font="${font}" w:char="${code}"/></w:r>`;
    const body = `<w:p>${symbol("Wingdings", "F0A7")}${run(" Grew 10")}${symbol("Symbol", "F02D")}${run("12 ")}${symbol("Wingdings", "F0E0")}${run(" 60")}${run("\uF02D", '<w:rFonts w:ascii="Symbol"/>')}${run("80")}</w:p>
      <w:p>${symbol("Wingdings", "F028")}${run("555-0100")}</w:p>`;
    expect(await shown(makeDocx(body))).toEqual(["- Grew 10–12 → 60–80", "555-0100"]);
  });

  it("gives the address of a link whose label only names it", async () => {
    const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
    const code = (text: string) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
    const body = `<w:p><w:hyperlink r:id="a">${run("Linked")}${run("In")}</w:hyperlink></w:p>
      <w:p><w:hyperlink r:id="a">${run("Ironvale")}</w:hyperlink></w:p>
      <w:p>${mark("begin")}${code(" HYPERLINK ")}${code('"mailto:ada@example.com"')}${mark("separate")}${run("Email")}${mark("end")}${run(" | Blog")}</w:p>
      <w:p><w:fldSimple w:instr='HYPERLINK "https://example.org"'>${run("Website")}</w:fldSimple></w:p>`;
    expect(await shown(makeDocx(body, related("hyperlink", "https://example.com/ada")))).toEqual([
      "https://example.com/ada",
      "Ironvale",
      "ada@example.com | Blog",
      "https://example.org",
    ]);
  });

  it("joins a range of dates that a narrow cell broke", async () => {
    const cells = [paragraph("03/2020 –") + paragraph("present"), paragraph("Welder")];
    const table = `<w:tbl><w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join("")}</w:tr></w:tbl>`;
    expect(await shown(makeDocx(table))).toEqual(["03/2020 – present\tWelder"]);
  });

  it.each([
    ["HTML", "<html><p>Café</p></html>"],
    [
      "MHT",
      'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="b"\r\n\r\n--b\r\nContent-Type: text/html; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<p>Caf=C3=A9</p>\r\n--b--',
    ],
    ["RTF", "{\\rtf1 Caf\\'e9}"],
    ["DOCX", makeDocx(paragraph("Café"))],
    ["text", "Café"],
  ])("gives the %s that is set into it", async (_, chunk) => {
    expect(await shown(withChunk(chunk))).toEqual(["Ada", "Café"]);
  });

  it.each([
    ["too-large", () => withChunk(withChunk(withChunk(withChunk("Deep"))))],
    ["empty", () => makeDocx("<w:p/>")],
    ["broken-file", () => makeDocx("<w:p>")],
    ["broken-file", () => makeDocx(paragraph("Ada")).subarray(0, 60)],
    ["archive-file", () => zipSync({ "notes.txt": strToU8("a") })],
    ["too-large", () => zipSync({ "word/media/a.png": new Uint8Array(51 * 1024 * 1024) }, { level: 1 })],
    ["too-large", () => makeDocx(" ".repeat(9 * 1024 * 1024))],
  ])("is refused with %s (%#)", async (code, make) => {
    await expect(readResumeFile(make())).rejects.toMatchObject({ code });
  });
});
