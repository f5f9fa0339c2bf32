import { isUserError, resumeSchema } from "@sincerely/core";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText, MAX_RESUME_BYTES, readResumeFile } from "./index";
import { makeDocx, paragraph } from "./testing/make-docx";
import { column, makePdf } from "./testing/make-pdf";

const LINES = ["Zoë Muñoz", "Experience", "Cook, Café Brava, 2019 – 2021", "• Ran the chef’s “tasting” menu at £60"];
const TEXT = LINES.join("\n");
const latin1 = (text: string) => Buffer.from(text, "latin1");

it.each(["utf8", "utf16le", "utf16be", "windows1252", "macintosh"] as const)(
  "decodes %s with any line ends",
  (encoding) => {
    for (const end of ["\n", "\r\n", "\r"]) {
      for (const addBOM of [true, false])
        expect(decodeText(iconv.encode(LINES.join(end), encoding, { addBOM }))).toBe(TEXT);
    }
  },
);

it("composes accents and drops a stray NUL", () => {
  expect(decodeText(Buffer.from(`${TEXT.normalize("NFD")}\0`))).toBe(TEXT);
});

it.each([
  ["empty", new Uint8Array()],
  ["too-large", new Uint8Array(MAX_RESUME_BYTES + 1)],
  ["old-word-file", latin1("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")],
  ["locked-file", Buffer.concat([latin1("\xD0\xCF\x11\xE0"), Buffer.from("EncryptedPackage", "utf16le")])],
  ["rtf-file", latin1("{\\rtf1 Ada}")],
  ["image-file", latin1("\x89PNG\r\n")],
  ["markup-file", latin1("<!DOCTYPE html><p>Ada")],
  ["not-text", Uint8Array.from({ length: 256 }, (_, index) => index)],
])("refuses a file with %s", async (code, bytes) => {
  await expect(readResumeFile(bytes)).rejects.toMatchObject({ code });
});

it("gives a savable resume or a clear error for damaged files", async () => {
  const pdf = await makePdf((page) => column(page, [40, 40, 400], LINES), { compress: false });
  const files = fc.constantFrom<Uint8Array>(pdf, makeDocx(LINES.map(paragraph).join("")), Buffer.from(TEXT));
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
  const property = fc.asyncProperty(files, damage, (file, changes) => {
    const bytes = Uint8Array.from(file);
    for (const [at, value] of changes) bytes[at % bytes.length] = value;
    return readResumeFile(bytes).then((resume) => resumeSchema.safeParse(resume).success, isUserError);
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
