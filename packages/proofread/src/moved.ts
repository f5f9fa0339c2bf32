// Released under `@sincerely/proofread`, and since moved. Import them from their homes.

export { DIALECTS, type Dialect } from "@sincerely/core";
export { guessDialect, mayBeEnglish } from "@sincerely/english";
