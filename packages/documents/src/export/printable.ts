/** One line without the characters that XML forbids, which would make a word processor refuse the whole file. */
export const printable = (line: string): string =>
  line
    .normalize("NFC")
    .replace(/[\p{Cc}\p{Surrogate}\p{Noncharacter_Code_Point}\u2028\u2029]/gu, " ")
    .trim();

/** Those of the parts that are known, ready to print. */
export const known = (parts: (string | null | undefined)[]): string[] =>
  parts.map((part) => printable(part ?? "")).filter(Boolean);
