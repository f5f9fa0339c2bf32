import { normalizeText } from "@sincerely/core";
import { useEffect, useState } from "react";

const COPIED_FOR_MS = 2500;
const NOT_COPIED = "The browser did not allow copying. Select the text and copy it yourself.";

/** Without what the eye cannot see and a form would count: invisible characters, trailing spaces, spare blank lines. */
export const cleanText = (text: string): string =>
  normalizeText(text)
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

export function useClipboard() {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), COPIED_FOR_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copyText(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(cleanText(text));
    } catch (cause) {
      throw new Error(NOT_COPIED, { cause });
    }
    setCopied(true);
  }

  return { copied, copyText };
}
