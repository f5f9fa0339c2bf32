// Scores the readers on a folder of files beside an `expected.json`. docs/benchmarks.md gives its format.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isUserError, type Position } from "@sincerely/core";
import { parseJob } from "@sincerely/documents";
import { readDocumentText, readResumeFile } from "@sincerely/documents/files";
import { hasPhrase, wordsOf } from "@sincerely/english";
import { faults, type Outcome, successes } from "./score";

/** One right value, or each of several. */
type Accepted = string | null | (string | null)[];
type ExpectedPosition = { title: Accepted; employer: Accepted };
type ExpectedResume = { name: Accepted; positions: ExpectedPosition[] };
type ExpectedPost = Record<"role" | "company" | "recipient", Accepted> &
  Record<"requirements" | "notRequirements", string[]>;

const spell = (text: string | null | undefined) => wordsOf(text ?? "").join(" ");
const isRight = (read: string | null | undefined, accepted: Accepted) =>
  [accepted].flat().some((one) => spell(one) === spell(read));
const fits = (read: Position, { title, employer }: ExpectedPosition) =>
  isRight(read.title, title) && isRight(read.employer, employer);
const show = (...values: unknown[]) => JSON.stringify(values);

const expectedIn = <Expected>(folder: string) =>
  Object.entries<Expected>(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")));

export async function scoreResumes(folder: string) {
  const [whole, precise, found, unmarked, marked]: [Outcome[], Outcome[], Outcome[], Outcome[], Outcome[]] = [
    [],
    [],
    [],
    [],
    [],
  ];
  for (const [file, expected] of expectedIn<ExpectedResume>(folder)) {
    const resume = await readResumeFile(readFileSync(join(folder, file))).catch((error) =>
      isUserError(error) ? null : Promise.reject(error),
    );
    const missing = [...expected.positions];
    const read = (resume?.positions ?? []).map((position) => {
      const at = missing.findIndex((one) => fits(position, one));
      if (at >= 0) missing.splice(at, 1);
      const name = `${file}: ${show(position.title, position.employer, ...(position.doubtful ?? []))}`;
      const isMarked = Boolean(position.doubtful?.length);
      if (at >= 0) marked.push({ name, happened: isMarked });
      unmarked.push({ name, happened: at < 0 && !isMarked });
      return { name, happened: at >= 0 };
    });
    precise.push(...read);
    found.push(
      ...expected.positions.map((one) => ({
        name: `${file}: ${show(one.title, one.employer)}`,
        happened: !missing.includes(one),
      })),
    );
    const isNamed = isRight(resume?.name, expected.name);
    whole.push({
      name: isNamed ? file : `${file}: name ${show(resume?.name)}`,
      happened: isNamed && missing.length === 0 && read.every(({ happened }) => happened),
    });
  }
  return {
    "resumes wholly right": successes(whole),
    "positions read that are real": successes(precise),
    "real positions found": successes(found),
    "positions wrong with no mark of doubt": faults(unmarked),
    "right positions marked as doubtful": faults(marked),
  };
}

export async function scorePosts(folder: string) {
  const posts = await Promise.all(
    expectedIn<ExpectedPost>(folder).map(async ([file, expected]) => ({
      file,
      expected,
      job: parseJob(await readDocumentText(readFileSync(join(folder, file)))),
    })),
  );
  const each = (field: "role" | "company" | "recipient") =>
    posts.map(({ file, expected, job }) => ({
      name: `${file}: ${show(job[field])} for ${show(expected[field])}`,
      happened: isRight(job[field], expected[field]),
      isAsserted: job[field] !== null && !job.doubtful?.some((name) => name === field),
    }));
  const unmarked = (field: "role" | "company") =>
    faults(each(field).map(({ name, happened, isAsserted }) => ({ name, happened: !happened && isAsserted })));
  const required = (list: "requirements" | "notRequirements") =>
    posts.flatMap(({ file, expected, job }) =>
      expected[list].map((quote) => ({
        name: `${file}: ${quote}`,
        happened: job.requirements.some((line) => hasPhrase(line, quote)),
      })),
    );
  return {
    "role right": successes(each("role")),
    "role wrong with no mark of doubt": unmarked("role"),
    "company right": successes(each("company")),
    "company wrong with no mark of doubt": unmarked("company"),
    "recipient right": successes(each("recipient")),
    "requirements found": successes(required("requirements")),
    "other lines taken for requirements": faults(required("notRequirements")),
  };
}
