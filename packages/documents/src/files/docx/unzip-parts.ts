import { UserError } from "@sincerely/core";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { MAX_UNZIPPED_BYTES, MAX_XML_BYTES, MEGABYTE } from "../formats/limits";

const TEXT_PART = /^word\/(?:document\d*|styles|header\d*|footer\d*)\.xml$/;
// Deflate grows data at most a thousandfold, so one step cannot overshoot the limit by much.
const STEP_BYTES = 4096;

const tooLarge = (limit: number, what: string) =>
  new UserError(
    "too-large",
    `This file unpacks to more than ${limit / MEGABYTE} MB${what}. Save it as a PDF, or paste the text.`,
  );

/** The XML parts of a Word file that hold its text, by name. Pictures are never unpacked. */
export function unzipParts(bytes: Uint8Array): Map<string, string> {
  assertWordArchive(bytes);
  const chunks = new Map<string, Uint8Array[]>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    if (!TEXT_PART.test(file.name)) return;
    const own: Uint8Array[] = [];
    chunks.set(file.name, own);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      // Counted as it comes, because the sizes that an archive declares may be false.
      unpacked += chunk.length;
      if (unpacked > MAX_XML_BYTES) throw tooLarge(MAX_XML_BYTES, " of text and formatting");
      own.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return new Map([...chunks].map(([name, own]) => [name, new TextDecoder().decode(Buffer.concat(own))]));
}

function assertWordArchive(bytes: Uint8Array): void {
  const names = new Set<string>();
  let [declared, count] = [0, 0];
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      names.add(name);
      declared += originalSize;
      if (declared > MAX_UNZIPPED_BYTES) throw tooLarge(MAX_UNZIPPED_BYTES, "");
      if (++count > bytes.length) throw new RangeError("The archive lists more files than it has bytes.");
      return false;
    },
  });
  if ([...names].some((name) => name.startsWith("word/document"))) return;
  throw names.has("content.xml")
    ? new UserError("odt-file", "This is an OpenDocument file (.odt). Save it as .docx or PDF, or paste the text.")
    : new UserError(
        "archive-file",
        "This is a zip archive, a spreadsheet or a Pages file, not a Word document. Export the document as .docx or PDF, or paste the text.",
      );
}
