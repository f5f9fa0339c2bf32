import { UserError } from "@sincerely/core";
import type { WASMagic } from "wasmagic";
import { MAX_RESUME_BYTES, MEGABYTE } from "./formats/limits";

const REFUSALS = [
  {
    code: "locked-file",
    types: ["application/encrypted"],
    message: "This Word file is locked with a password. Save a copy without one, or paste the text.",
  },
  {
    code: "old-word-file",
    types: ["application/msword", "application/x-ole-storage", "application/CDFV2"],
    message: "This is an old Word file (.doc). Save it as .docx or PDF, or paste the text.",
  },
  {
    code: "image-file",
    types: ["png", "jpeg", "gif", "webp", "tiff", "heic", "heif", "avif"].map((format) => `image/${format}`),
    message: "This is a picture, so it has no text to read. Add the PDF or Word version, or paste the text.",
  },
  {
    code: "markup-file",
    types: ["text/xml", "image/svg+xml"],
    message: "This is XML or a drawing. Save it as .docx or PDF, or paste the text.",
  },
];

// The library behind the `file` command. It is loaded late, since it compiles WebAssembly.
let libmagic: Promise<WASMagic> | undefined;

/** A file's format by its content. Throws a `UserError` for one that cannot be read. */
export async function sniffFormat(bytes: Uint8Array): Promise<"pdf" | "zip" | "rtf" | "text"> {
  if (bytes.length === 0) throw new UserError("empty", "This file is empty. Choose another file, or paste the text.");
  if (bytes.length > MAX_RESUME_BYTES) {
    throw new UserError(
      "too-large",
      `This file is over the limit of ${MAX_RESUME_BYTES / MEGABYTE} MB. Save it without pictures, or paste the text.`,
    );
  }
  // Every match, not only the best: for some Word files that one has no media type.
  libmagic ??= import("wasmagic").then(({ WASMagic, WASMagicFlags }) =>
    WASMagic.create({ flags: WASMagicFlags.MIME_TYPE | WASMagicFlags.CONTINUE }),
  );
  const matches = (await libmagic).detect(bytes);
  if (matches.includes("application/pdf")) return "pdf";
  if (matches.includes("application/zip") || matches.includes("opendocument")) return "zip";
  if (matches.includes("text/rtf")) return "rtf";
  if (matches.includes("html")) return "text";
  const refusal = REFUSALS.find(({ types }) => types.some((type) => matches.includes(type)));
  if (refusal) throw new UserError(refusal.code, refusal.message);
  return "text";
}
