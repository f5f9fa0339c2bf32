/** Finds any of these patterns as whole words, in any case. `\b` would not do: it takes "é" for a boundary. */
export const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`, "iu");

/** The patterns here are all written with straight apostrophes. */
export const straighten = (text: string): string => text.replace(/[‘’ʼ`´]/g, "'");
