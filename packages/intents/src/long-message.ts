import { loadChain } from "@sincerely/labelling";
import { countWords, MIN_SAMPLE_WORDS } from "@sincerely/prose";
import { longFeatures } from "./features";
import weights from "./weights/long.json";

const model = loadChain<"told" | "pasted">(weights);

// A writing sample must not leave the browser, so doubt goes to the user.
const TOLD_FROM = { asked: 0.85, unasked: 0.95 };
// The most that an answer can have.
const MAX_TOLD_CHARACTERS = 2_000;

/** The chance that a message is said to the assistant, and is no pasted writing. */
export const chanceTold = (message: string): number => model([longFeatures(message)]).chance(0, "told");

/**
 * Whether a long message is plainly said to the assistant: a story, a motive or a request, and no pasted writing.
 * `wasAsked`: the assistant is waiting for the user's own words.
 */
export const isTold = (message: string, wasAsked = false): boolean =>
  message.length <= MAX_TOLD_CHARACTERS && chanceTold(message) >= TOLD_FROM[wasAsked ? "asked" : "unasked"];

/** The questions that are answered in a few sentences of the user's own. */
export const asksForOwnWords = (topic?: string): boolean => topic === "why" || topic === "story";

// What answers these is often pasted from a form or from notes, and reads like anything.
const ANSWERED_BY_PASTING = ["question", "reply", "discussed"];

/** Whether a message that is no long paste is still enough to be a writing sample. `topic` is the open question's. */
export const couldBeSample = (message: string, topic = ""): boolean =>
  countWords(message) >= MIN_SAMPLE_WORDS && !ANSWERED_BY_PASTING.includes(topic);
