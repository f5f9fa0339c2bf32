import { isUserError, normalizeText, resumeSchema } from "@sincerely/core";
import CFB from "cfb";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText, MAX_RESUME_BYTES, readDocumentText, readResumeFile } from "./index";
import { makeDocx, paragraph } from "./testing/make-docx";
import { makeOdt } from "./testing/make-odt";
import { column, makePdf } from "./testing/make-pdf";

const LINES = ["Zoë Muñoz", "Experience", "Cook, Café Brava, 2019 – 2021", "• Ran the chef’s “tasting” menu at £60"];
const TEXT = LINES.join("\n");
const latin1 = (text: string) => Buffer.from(text, "latin1");

/** The container of an old Word file, and of a new one that has a password. */
function compoundFile(...streams: string[]): Uint8Array {
  const file = CFB.utils.cfb_new();
  for (const name of streams) CFB.utils.cfb_add(file, name, Buffer.alloc(5000));
  return CFB.write(file, { type: "buffer" });
}

it.each(["utf8", "utf16le", "utf16be", "windows1252"] as const)("decodes %s with any line ends", (encoding) => {
  for (const end of ["\n", "\r\n", "\r"]) {
    for (const addBOM of [true, false])
      expect(decodeText(iconv.encode(LINES.join(end), encoding, { addBOM }))).toBe(TEXT);
  }
});

it("composes accents and drops a stray NUL", () => {
  expect(decodeText(Buffer.from(`${TEXT.normalize("NFD")}\0`))).toBe(TEXT);
});

it.each(["José", "Ana Muñoz", "Søren", "João", "I’m here", "Well…", "£5", "BMW", "OTTO MÜLLER", "GIFT", "MZ Khan"])(
  "reads English that starts with %s",
  async (start) => {
    for (const rest of [
      "Social Worker, Transitional Care",
      "I think that the work is a good fit for the things I do.",
    ]) {
      const text = `${start}\n${rest}`;
      for (const encoding of ["utf8", "windows1252"])
        expect(await readDocumentText(iconv.encode(text, encoding))).toBe(normalizeText(text));
    }
  },
);

it.each([
  ["empty", new Uint8Array()],
  ["too-large", new Uint8Array(MAX_RESUME_BYTES + 1)],
  ["old-word-file", compoundFile("WordDocument")],
  ["locked-file", compoundFile("EncryptionInfo", "EncryptedPackage")],
  ["image-file", latin1("\x89PNG\r\n\x1A\n\0\0\0\rIHDR")],
  ["markup-file", latin1("<?xml version='1.0'?><resume/>")],
  ["not-text", Uint8Array.from({ length: 256 }, (_, index) => index)],
])("refuses a file with %s", async (code, bytes) => {
  await expect(readResumeFile(bytes)).rejects.toMatchObject({ code });
});

it("reads a Word file whose text comes late in the archive", async () => {
  const names = ["[Content_Types].xml", "_rels/.rels", ...[1, 2, 3, 4].map((item) => `customXml/item${item}.xml`)];
  const others = Object.fromEntries(names.map((name) => [name, Buffer.from("<a/>")]));
  expect(await readDocumentText(zipSync({ ...others, ...unzipSync(makeDocx(paragraph("Ada"))) }))).toBe("Ada");
});

it("gives a savable resume or a clear error for damaged files", async () => {
  const pdf = await makePdf((page) => column(page, [40, 40, 400], LINES), { compress: false });
  const files = fc.constantFrom<Uint8Array>(
    pdf,
    makeDocx(LINES.map(paragraph).join("")),
    Buffer.from(TEXT),
    makeOdt(LINES.map((line) => `<text:p>${line}</text:p>`).join("")),
    Buffer.from(`{\\rtf1\\ansicpg1252 ${LINES.join("\\par ")}}`),
    Buffer.from(`<style>p { margin: 0 }</style><p>${LINES.join("<p>")}`),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
  const property = fc.asyncProperty(files, damage, (file, changes) => {
    const bytes = Uint8Array.from(file);
    for (const [at, value] of changes) bytes[at % bytes.length] = value;
    return readResumeFile(bytes).then((resume) => resumeSchema.safeParse(resume).success, isUserError);
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
