import { UserError } from "@sincerely/core";
import { MAX_RESUME_BYTES, MEGABYTE } from "./formats/limits";

// A PDF's signature may come after this many bytes of something else.
const HEAD_BYTES = 1024;
const OLE_SIGNATURE = "\xD0\xCF\x11\xE0";
const PICTURE = /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(?:hei|mif|avif))/s;

/** A file's format by its content. Throws a `UserError` for one that cannot be read. */
export function sniffFormat(bytes: Uint8Array): "pdf" | "zip" | "text" {
  if (bytes.length === 0) throw new UserError("empty", "This file is empty. Choose another file, or paste the text.");
  if (bytes.length > MAX_RESUME_BYTES) {
    throw new UserError(
      "too-large",
      `This file is over the limit of ${MAX_RESUME_BYTES / MEGABYTE} MB. Save it without pictures, or paste the text.`,
    );
  }
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const head = buffer.toString("latin1", 0, HEAD_BYTES);
  if (head.startsWith("PK\x03\x04")) return "zip";
  if (/%PDF-\d/.test(head)) return "pdf";
  if (head.startsWith(OLE_SIGNATURE)) {
    // Word wraps a .docx that has a password in the old container.
    throw buffer.includes("EncryptedPackage", 0, "utf16le")
      ? new UserError(
          "locked-file",
          "This Word file is locked with a password. Save a copy without one, or paste the text.",
        )
      : new UserError("old-word-file", "This is an old Word file (.doc). Save it as .docx or PDF, or paste the text.");
  }
  if (head.startsWith("{\\rtf"))
    throw new UserError("rtf-file", "This is a Rich Text file (.rtf). Save it as .docx or PDF, or paste the text.");
  if (PICTURE.test(head))
    throw new UserError(
      "image-file",
      "This is a picture, so it has no text to read. Add the PDF or Word version, or paste the text.",
    );
  if (/^\W{0,8}<(?:!doctype html|html|\?xml)/i.test(head)) {
    throw new UserError("markup-file", "This is a web page or XML. Print it to PDF, or paste the text.");
  }
  return "text";
}
