import { DOMParser } from "@xmldom/xmldom";
import { strFromU8, unzipSync } from "fflate";
import { extractText, getDocumentProxy, getMeta } from "unpdf";
import { describe, expect, test } from "vitest";
import { EXPORT_FORMATS } from "../export-options";
import { exportLetter } from "./export-letter";

const NAME = "Zoë Łukasz Nguyễn Иван";
const PARAGRAPH =
  "I ran the office's first efficiency review, which found five workflows that the staff could finish in half the time.";
const SIGNATURE = `Kind regards,\n\n${NAME}`;

const letterWith = (changes) => ({
  kind: "cover-letter",
  text: `Dear Ms Okafor,\n\n${PARAGRAPH}\n\n- Cut costs by 12% & more\n- Trained <ten> clerks\n\n${SIGNATURE}`,
  subject: null,
  sender: { name: NAME, location: "Leeds", phone: null, email: "zoe@example.com", links: ["https://example.com/zoe/"] },
  job: { recipient: "Ada Okafor", company: "Fernway Ltd", role: "Office Manager", reference: "OM-7" },
  date: "2026-12-25",
  ...changes,
});

const make = (format, changes = {}, paper = "a4") => exportLetter(letterWith(changes), format, paper);
const openPdf = async (changes, paper) => getDocumentProxy((await make("pdf", changes, paper)).bytes);
const docxPart = async (part, changes, paper) => strFromU8(unzipSync((await make("docx", changes, paper)).bytes)[part]);

async function textOf(format, changes, paper) {
  const text =
    format === "pdf"
      ? (await extractText(await openPdf(changes, paper))).text.join(" ")
      : new DOMParser().parseFromString(
          (await docxPart("word/document.xml", changes, paper)).replaceAll("</w:p>", " </w:p>"),
          "text/xml",
        ).documentElement.textContent;
  return text.replace(/\s+/g, " ").trim();
}

describe.each(EXPORT_FORMATS)("%s", (format) => {
  test("reads back as a business letter, in order", async () => {
    expect((await textOf(format)).replace(/• /g, "")).toBe(
      `${NAME} Leeds · zoe@example.com · example.com/zoe 25 December 2026 Ada Okafor Fernway Ltd ` +
        `Application for Office Manager (OM-7) Dear Ms Okafor, ${PARAGRAPH} ` +
        `Cut costs by 12% & more Trained <ten> clerks Kind regards, ${NAME}`,
    );
  });

  test("leaves out what is unknown", async () => {
    const job = { recipient: null, company: null, role: null, reference: null };
    expect(await textOf(format, { sender: null, job, text: PARAGRAPH }, "letter")).toBe(
      `December 25, 2026 ${PARAGRAPH}`,
    );
  });

  test("dates a letter in its own language", async () => {
    const text = "Sehr geehrte Frau Okafor,\n\nich bewerbe mich bei Ihnen, weil ich gern mit Menschen arbeite.";
    expect(await textOf(format, { text })).toContain("25. Dezember 2026 Ada Okafor Fernway Ltd Office Manager (OM-7)");
  });

  test("drops control characters and composes accents", async () => {
    expect(await textOf(format, { subject: "Zoe\u0308\u0000\tagain\uFFFF" })).toContain("Zoë again Dear");
  });

  test("refuses an empty draft", () =>
    expect(make(format, { text: " \n" })).rejects.toMatchObject({ code: "empty-draft" }));

  test("has a name that is safe in a path or a header", async () => {
    const job = { ...letterWith().job, company: `../"A"\r\n; B/${"c".repeat(300)}` };
    expect((await make(format, { job })).name).toBe(`Zoë-Łukasz-Nguyễn-Иван-Cover-letter-A-B.${format}`);
  });
});

test.each(["田中", "مرحبا", "🎉"])("a PDF refuses %s and points to DOCX, which keeps it", async (word) => {
  const changes = { text: `${PARAGRAPH} ${word}` };
  await expect(make("pdf", changes)).rejects.toMatchObject({
    code: "unsupported-script",
    message: expect.stringMatching(new RegExp(`${[...word][0]}.*DOCX`)),
  });
  expect(await textOf("docx", changes)).toContain(word);
});

test.each([
  ["a4", 595.28, 11906],
  ["letter", 612, 12240],
])("sets %s paper and a title", async (paper, points, twips) => {
  const title = `${NAME} - Cover letter - Fernway Ltd`;
  const pdf = await openPdf({}, paper);
  expect((await pdf.getPage(1)).view[2]).toBe(points);
  expect((await getMeta(pdf)).info).toMatchObject({ Title: title, Author: NAME });
  expect(await docxPart("word/document.xml", {}, paper)).toContain(`w:w="${twips}"`);
  expect(await docxPart("docProps/core.xml", {}, paper)).toContain(`<dc:title>${title}<`);
});

test("a PDF loses nothing at a page break, and keeps the signature with the last paragraph", async () => {
  const pageCounts = new Set();
  for (let count = 11; count <= 17; count++) {
    const text = `${`${PARAGRAPH}\n\n`.repeat(count)}${SIGNATURE}`;
    const { text: pages } = await extractText(await openPdf({ text }));
    pageCounts.add(pages.length);
    expect(pages.join(" ").match(/efficiency/g)).toHaveLength(count);
    expect(pages.at(-1)).toContain(`time.\nKind regards,\n${NAME}`);
  }
  expect([...pageCounts]).toEqual([1, 2]);
});

test("a paragraph longer than a page flows on", async () => {
  const { text: pages } = await extractText(await openPdf({ text: `${`${PARAGRAPH} `.repeat(90)}\n\n${SIGNATURE}` }));
  expect(pages[0]).toContain("efficiency");
  expect(pages.join(" ").match(/efficiency/g)).toHaveLength(90);
});

test("a word longer than many lines is set in full", async () => {
  expect((await textOf("pdf", { text: "q".repeat(5_000) })).match(/q/g)).toHaveLength(5_000);
});

test("a DOCX has real bullets, and holds its signature together", async () => {
  const paragraphs = (await docxPart("word/document.xml")).split("<w:p>");
  const textsWith = (tag) => paragraphs.filter((xml) => xml.includes(tag)).map((xml) => xml.replace(/<[^>]*>/g, ""));
  expect(textsWith("<w:numPr>")).toEqual(["Cut costs by 12% &amp; more", "Trained &lt;ten&gt; clerks"]);
  expect(textsWith("<w:keepNext/>")).toEqual(["Trained &lt;ten&gt; clerks", "Kind regards,"]);
});
