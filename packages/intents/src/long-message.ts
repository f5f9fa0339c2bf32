import { loadChain } from "@sincerely/labelling";
import { longFeatures } from "./features";
import weights from "./weights/long.json";

const model = loadChain<"told" | "pasted">(weights);

// A writing sample must not leave the browser, so doubt goes to the user.
const TOLD_FROM = 0.85;
// The most that an answer can have.
const MAX_TOLD_CHARACTERS = 2_000;

/**
 * Whether a long message is plainly said to the assistant: a story, a motive or a request, and no pasted writing. After the
 * assistant has asked for the user's own words, one paragraph about themselves is enough.
 */
export function isTold(message: string, wasAsked = false): boolean {
  if (message.length > MAX_TOLD_CHARACTERS) return false;
  if (wasAsked && !message.trim().includes("\n") && /\b(?:i|my|me)\b/i.test(message)) return true;
  return model([longFeatures(message)]).chance(0, "told") >= TOLD_FROM;
}
