import { loadChain } from "@sincerely/labelling";
import { longFeatures } from "./features";
import weights from "./weights/long.json";

const model = loadChain<"told" | "pasted">(weights);

// A writing sample must not leave the browser, so doubt goes to the user.
const TOLD_FROM = { asked: 0.85, unasked: 0.95 };
// The most that an answer can have.
const MAX_TOLD_CHARACTERS = 2_000;

/**
 * Whether a long message is plainly said to the assistant: a story, a motive or a request, and no pasted writing.
 * `wasAsked`: the assistant is waiting for the user's own words.
 */
export const isTold = (message: string, wasAsked = false): boolean =>
  message.length <= MAX_TOLD_CHARACTERS &&
  model([longFeatures(message)]).chance(0, "told") >= TOLD_FROM[wasAsked ? "asked" : "unasked"];
