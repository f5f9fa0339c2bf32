/** Names and values, with the values lined up. */
export function columns(rows: Record<string, string | null>, indent = ""): string {
  const width = Math.max(...Object.keys(rows).map((name) => name.length));
  return Object.entries(rows)
    .map(([name, value]) => `${indent}${name.padEnd(width)}  ${value ?? "(not stated)"}`)
    .join("\n");
}

export const bulleted = (heading: string, lines: readonly string[]): string =>
  [heading, ...lines.map((line) => `  - ${line}`)].join("\n");

/** A list, or nothing when it has no lines. */
export const section = (heading: string, lines: readonly string[]): string =>
  lines.length > 0 ? bulleted(heading, lines) : "";

export const paragraphs = (...blocks: string[]): string => blocks.filter(Boolean).join("\n\n");
