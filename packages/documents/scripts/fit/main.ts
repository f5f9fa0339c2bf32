// Fits the readers' models and writes src/labelling/weights. The same input always gives the same weights.
// Usage: pnpm --filter @sincerely/documents fit likeness | posts | resumes FOLDER
// FOLDER is one that `generate` filled. Reading a PDF needs the likeness, so fit that first.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { StoredChain } from "@sincerely/labelling";
import { gatherPools, readPosts, readResumes } from "../corpus/content";
import { fitLikeness } from "./likeness";
import { fitPosts } from "./posts";
import { fitResumes } from "./resumes";

const [what = "", folder = ""] = process.argv.slice(2);
const [resumes, posts] = [readResumes(), readPosts()];
const pools = gatherPools(resumes, posts);

function readCorpus() {
  const rows = readFileSync(resolve(process.env.INIT_CWD ?? ".", folder, "corpus.jsonl"), "utf8").split("\n");
  return rows.map((row) => JSON.parse(row).lines);
}

const FITS: Record<string, () => Record<string, StoredChain>> = {
  likeness: () => ({ likeness: fitLikeness(pools).weights }),
  posts: () => fitPosts(posts, pools, fitLikeness(pools).unseen),
  resumes: () => fitResumes(resumes, readCorpus(), pools, fitLikeness(pools).unseen),
};

const fit = FITS[what];
if (!fit) throw new Error(`Name what to fit: ${Object.keys(FITS).join(", ")}.`);
for (const [name, model] of Object.entries(fit())) {
  writeFileSync(new URL(`../../src/labelling/weights/${name}.json`, import.meta.url), `${JSON.stringify(model)}\n`);
}
