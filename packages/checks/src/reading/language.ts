import { ENGLISH, GERMAN, OTHER_LANGUAGES } from "../lexicon/languages";
import { tokenize } from "./tokens";

// The opening of a draft settles its language.
const SAMPLE_LENGTH = 3000;

/** German is told apart because it capitalises every noun. */
export function languageOf(text: string): "english" | "german" | "other" {
  const words = tokenize(text.slice(0, SAMPLE_LENGTH)).filter(({ kind }) => kind === "word");
  const count = (list: ReadonlySet<string>) => words.filter(({ word }) => list.has(word)).length;
  const [english, german] = [count(ENGLISH), count(GERMAN)];
  const other = count(OTHER_LANGUAGES) + words.filter(({ word }) => !/\p{Script=Latin}/u.test(word)).length;
  if (Math.max(german, other) <= Math.max(1, english)) return "english";
  return german > other ? "german" : "other";
}
