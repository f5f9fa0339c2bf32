import { normalizeText, UserError } from "@sincerely/core";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

// With every code page to choose from, one accent in English text is often put down to the wrong one.
const includeEncodings = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text in a file as Windows, Word or a Mac saves it. Throws a `UserError` if the bytes are not text. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings });
  if (encoding) return normalizeText(iconv.decode(bytes, encoding));
  throw new UserError(
    "not-text",
    "This file is not text, PDF or Word (.docx). Save it as one of those, or paste the text.",
  );
}
