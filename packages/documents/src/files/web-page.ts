import { decodeText } from "./decode-text";

// Chrome and Word can save a page with its pictures as one MIME message.
const WEB_ARCHIVE = /^(?:[\w-]+:.*\n|[ \t].*\n){0,30}content-type: multipart\/related/i;
const WHOLE_PAGE = /<!doctype html|<html[\s>]/i;
const OPENS_WITH_TAG =
  /^\s*(?:<!--(?:(?!-->)[\s\S]){0,2000}-->\s*)*<(?:!doctype|\?xml|(?:html|head|body|meta|title|link|style|script|div|main|section|article|header|nav|center|table|h\d|p|ul|pre|span|font|b|strong|a|img|br)[\s/>])/i;
const MARKDOWN_LINE = /^(?:#{1,6} |[-*+] [^{\n]+$|\*\*\S|={3,}$|-{3,}$)/m;

/** A text file's text, and its HTML if it is a web page. Markdown may open with a tag too, but goes on without. */
export async function openText(bytes: Uint8Array): Promise<{ text: string; html?: string }> {
  const text = decodeText(bytes);
  if (WEB_ARCHIVE.test(text)) {
    const { default: PostalMime } = await import("postal-mime");
    return { text, html: (await PostalMime.parse(bytes)).html ?? "" };
  }
  const isPage = OPENS_WITH_TAG.test(text) && (WHOLE_PAGE.test(text) || !MARKDOWN_LINE.test(text));
  return isPage ? { text, html: text } : { text };
}
