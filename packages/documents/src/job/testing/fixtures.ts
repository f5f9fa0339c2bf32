import { readFileSync } from "node:fs";
import expected from "./posts/expected.json";

/** Invented posts, model-written and model-labelled. `stray` is text on the page that a writer must not see. */
export const POSTS = Object.entries(expected).map(([name, labels]) => ({
  name,
  text: readFileSync(new URL(`posts/${name}.txt`, import.meta.url), "utf8"),
  ...labels,
}));

export const CASES = ["backend-engineer", "data-analyst", "retail-manager", "ward-nurse"];

export const readCase = (name: string, file: string) =>
  readFileSync(new URL(`../../../../../tests/cases/${name}/${file}`, import.meta.url), "utf8");
