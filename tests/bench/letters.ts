// What code can count of a letter. Whether it is true, whole and worth sending takes a reader: see docs/benchmarks.md.

import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildBrief, writeDraft } from "@sincerely/ai/drafting";
import { composer, planFor } from "@sincerely/composer";
import type { Readers } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import { rankFacts } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { chooseReaders, levelRow } from "./readers";

const WORDS = { fewest: 190, most: 400 };
const FEWEST_FACTS = 3;

async function writeLetter(parent: string, name: string, readers: Readers) {
  const read = (file: string) => readFile(join(parent, name, file), "utf8");
  const { why, story }: { why: string; story: string } = JSON.parse(await read("expected.json"));
  const [resume, job] = [parseResume(await read("resume.txt")), parseJob(await read("job.txt"))];
  const asked = { kind: "cover-letter", resume, job, answers: { why, story } } as const;
  const request = { ...asked, verdicts: readers.models ? await rankFacts(buildBrief(asked), readers.models) : {} };
  const { text, problems } = await writeDraft(composer, request, { readers });
  const facts = planFor(buildBrief(request)).themes.flatMap((theme) => theme.facts).length;
  return {
    name,
    text,
    facts,
    words: countWords(text),
    questioned: problems
      .filter(({ category }) => category === "fact")
      .map(({ rule, quote }) => `${name}, ${rule}: ${quote}`),
  };
}

/** With `LETTERS_OUT`, each letter is also saved in that folder, for its reader. */
export async function run(sharedDir: string) {
  const parent = join(sharedDir, "letters");
  const readers = await chooseReaders();
  const letters = await Promise.all((await readdir(parent)).map((name) => writeLetter(parent, name, readers)));
  const out = process.env.LETTERS_OUT;
  if (out) {
    await mkdir(out, { recursive: true });
    await Promise.all(letters.map(({ name, text }) => writeFile(join(out, `${name}.txt`), `${text}\n`)));
  }
  const allOf = (measure: string, test: (letter: (typeof letters)[number]) => boolean) => ({
    measure,
    value: `${letters.filter(test).length} of ${letters.length}`,
    target: "all",
    met: letters.every(test),
  });
  return [
    levelRow(readers.level),
    allOf(
      `Letters of ${WORDS.fewest} to ${WORDS.most} words`,
      ({ words }) => words >= WORDS.fewest && words <= WORDS.most,
    ),
    allOf(`Letters that tell ${FEWEST_FACTS} facts of the resume or more`, ({ facts }) => facts >= FEWEST_FACTS),
    {
      ...allOf("Letters with no claim that the checks question", ({ questioned }) => questioned.length === 0),
      wrong: letters.flatMap(({ questioned }) => questioned),
    },
  ];
}
