import { createHash } from "node:crypto";
import { normalizeText } from "@sincerely/core";

// Keyed by user, so that the table does not show that two people approved the same text.
export const digestOf = (userId: string, text: string, part = ""): string =>
  createHash("sha256")
    .update(`${userId}${part}\0${normalizeText(text).trim()}`)
    .digest("hex")
    .slice(0, 32);
