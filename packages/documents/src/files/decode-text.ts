import { normalizeText, UserError } from "@sincerely/core";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

// With every code page to choose from, one accent in English text is often put down to the wrong one.
const includeEncodings = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text in a file as Windows, Word or a Mac saves it. Throws a `UserError` if the bytes are not text. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  if (encoding) return normalizeText(iconv.decode(bytes, encoding));
  throw new UserError(
    "not-text",
    "This file is not PDF, Word (.docx), OpenDocument (.odt), Rich Text, HTML or text. Save it as one of those, or paste the text.",
  );
}
