import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Resume } from "@sincerely/core";
import { readDocumentText, readResumeFile } from "@sincerely/documents/files";

type Row = { measure: string; value: string; target: string; met: boolean };
type Expected = { name: string; email: string; employers: string[]; titles: string[] };
type Sample = { file: string; resume: Resume; text: string };

// Headings, labels and the names of months turn into structure, so some words are rightly gone.
const LEAST_WORDS_KEPT = 0.9;

/** Scores the resume reader against the cases' answers, and on public sample files, which have none. */
export async function run(sharedDir: string): Promise<Row[]> {
  const samples = await readSamples(join(sharedDir, "data", "resumes"));
  const positions = samples.flatMap(({ resume }) => resume.positions);
  const kept = Math.min(...samples.filter(({ file }) => !file.endsWith(".json")).map(shareOfWordsKept));
  return [
    allOf("Resume fields right in the cases", await checkCases(join(sharedDir, "cases"))),
    allOf(
      "Sample resumes with a name, an e-mail address and a position",
      samples.map(({ resume }) => resume.name && resume.email && resume.positions.length),
    ),
    allOf(
      "Positions with employer, title, dates and achievements",
      positions.map((job) => job.employer && job.title && job.start && job.achievements.length),
    ),
    allOf("PDF and DOCX twins that read the same", compareTwins(samples)),
    {
      measure: "Distinct words kept, worst sample resume",
      value: `${(kept * 100).toFixed(1)}%`,
      target: `at least ${LEAST_WORDS_KEPT * 100}%`,
      met: kept >= LEAST_WORDS_KEPT,
    },
  ];
}

function allOf(measure: string, results: readonly unknown[]): Row {
  const passed = results.filter(Boolean).length;
  return {
    measure,
    value: `${passed} of ${results.length}`,
    target: "all",
    met: passed > 0 && passed === results.length,
  };
}

async function checkCases(folder: string): Promise<boolean[]> {
  const results: boolean[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const expected: Expected = JSON.parse(await readFile(join(folder, entry.name, "expected.json"), "utf8"));
    const { name, email, positions } = await readResumeFile(await readFile(join(folder, entry.name, "resume.txt")));
    const read: Expected = {
      name: name ?? "",
      email: email ?? "",
      employers: positions.map((job) => job.employer ?? ""),
      titles: positions.map((job) => job.title ?? ""),
    };
    for (const field of ["name", "email", "employers", "titles"] as const)
      results.push(isDeepStrictEqual(read[field], expected[field]));
  }
  return results;
}

async function readSamples(folder: string): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const file of await readdir(folder)) {
    const bytes = await readFile(join(folder, file));
    samples.push({ file, resume: await readResumeFile(bytes), text: await readDocumentText(bytes) });
  }
  return samples;
}

function compareTwins(samples: readonly Sample[]): boolean[] {
  return samples.flatMap((word) => {
    const pdf = word.file.endsWith(".docx") && samples.find(({ file }) => file === word.file.replace(/docx$/, "pdf"));
    return pdf ? [isDeepStrictEqual(pdf.resume, word.resume)] : [];
  });
}

function shareOfWordsKept({ resume, text }: Sample): number {
  const wordsOf = (source: string) => new Set(source.toLowerCase().match(/\p{L}+/gu));
  const kept = wordsOf(JSON.stringify(resume));
  const words = [...wordsOf(text)];
  return words.filter((word) => kept.has(word)).length / words.length;
}
