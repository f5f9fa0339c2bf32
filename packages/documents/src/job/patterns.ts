/** Finds any of these patterns as whole words, in any case. `\b` would not do: it takes "é" for a boundary. */
export const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`, "iu");

/** Matches a text that is one of these patterns from end to end, in any case. */
export const oneOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})$`, "iu");

/** The patterns here are all written with straight apostrophes. */
export const straighten = (text: string): string => text.replace(/[‘’ʼ`´]/g, "'");
