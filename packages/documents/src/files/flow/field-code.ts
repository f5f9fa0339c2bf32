import type { Span } from "./flow";

/** The address in a Word field such as `HYPERLINK "https://example.com"`. */
export const linkOfField = (code: string): string | undefined => /^\s*HYPERLINK\s+"?([^"\s\\]+)/i.exec(code)?.[1];

/** The character of a field such as `SYMBOL 45 \f "Symbol"`, which stores no result of its own. */
export function symbolOfField(code: string): Span | undefined {
  const [, number, font] = /^\s*SYMBOL\s+(\w+)\s+\\f\s*"([^"]+)"/i.exec(code) ?? [];
  return font ? { text: String.fromCharCode(Number(number)), font } : undefined;
}
