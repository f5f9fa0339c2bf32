import { isUtf8 } from "node:buffer";
import { normalizeText, UserError } from "@sincerely/core";
import iconv from "iconv-lite";

const SAMPLE_LENGTH = 4096;
// Text has next to no control characters; compressed data has about one in ten.
const MOST_CONTROLS = 0.03;
const CONTROL = /(?![\t\n\v\f\r])[\p{Cc}\uFFFD]/gu;

/** The text in a file as Windows, Word or a Mac saves it. Throws a `UserError` if the bytes are not text. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const text = iconv.decode(buffer, detectEncoding(buffer));
  const sample = text.slice(0, SAMPLE_LENGTH);
  // One stray control is forgiven however short the text: old editors end a file with Ctrl-Z.
  if ((sample.match(CONTROL)?.length ?? 0) > 1 + sample.length * MOST_CONTROLS) {
    throw new UserError(
      "not-text",
      "This file is not text, PDF or Word (.docx). Save it as one of those, or paste the text.",
    );
  }
  return normalizeText(text);
}

function detectEncoding(bytes: Buffer): "utf16le" | "utf16be" | "utf8" | "windows1252" | "macintosh" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf16be";
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  // In UTF-16 every space, digit and Latin letter has a zero byte, always on the same side.
  const zerosAt = (side: number) => sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) > Math.max(sample.length / 20, 5 * Math.min(even, odd)))
    return odd > even ? "utf16le" : "utf16be";
  if (isUtf8(bytes) || isMostlyUtf8(sample)) return "utf8";
  return oddities(sample, "macintosh") < oddities(sample, "windows1252") ? "macintosh" : "windows1252";
}

/** UTF-8 with a damaged byte or two, which no older encoding resembles by chance. */
function isMostlyUtf8(sample: Buffer): boolean {
  const text = sample.toString("utf8");
  return (text.match(/[^\p{ASCII}\uFFFD]/gu)?.length ?? 0) > (text.match(/\uFFFD/g)?.length ?? 0);
}

/** What the wrong encoding makes of accents and quotes: capitals or marks inside words, and rare signs. */
function oddities(sample: Buffer, encoding: "windows1252" | "macintosh"): number {
  const odd = /\p{Ll}[^\p{ASCII}\p{Ll}\s’”–—…®™©]|\p{L}[–—]\p{Ll}|(?:^|\s)[^\p{ASCII}•–—“‘£€à·]\s|[‡†ˆ˜‰ƒ\uFFFD]/gu;
  return iconv.decode(sample, encoding).match(odd)?.length ?? 0;
}
