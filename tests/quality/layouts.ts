import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { writeDraft } from "@sincerely/ai/drafting";
import { composer } from "@sincerely/composer";
import { type Job, parseJob, parseResume, type Resume } from "@sincerely/documents";
import { readDocumentText, readResumeFile } from "@sincerely/documents/files";
import { isUserError } from "@sincerely/prose";
import { TODAY } from "./labelled";
import { type Outcome, successes } from "./score";

type ExpectedPosition = { employer: string; title: string; start?: string; end?: string };
type ExpectedResume = { name: string; positions: ExpectedPosition[]; achievementCount?: number };
type ExpectedPost = { company: string | null; role: string | null; recipient?: string; notRequirements: string[] };
type Expected = (ExpectedResume | ExpectedPost) & { neverInDraft?: string[] };
type Check = Outcome & { read?: unknown };

/** A file is right when all its checks hold. They are counted too, so that a file already wrong cannot get worse. */
export async function scoreLayouts(folder: string) {
  const read = (file: string) => readFileSync(join(folder, file), "utf8");
  const expectations: Record<string, Expected> = JSON.parse(read("expected.json"));
  const partners = { resume: parseResume(read("resume-for-drafts.txt")), job: parseJob(read("job-for-drafts.txt")) };
  const files: Outcome[] = [];
  const checks: Outcome[] = [];
  for (const [file, expected] of Object.entries(expectations)) {
    const own = await checkFile(readFileSync(join(folder, file)), expected, partners);
    const failed = own.filter(({ happened }) => !happened).map(({ name }) => name);
    files.push({ name: `${file}: ${failed.join("; ")}`, happened: failed.length === 0 });
    for (const { name, happened, read } of own) {
      checks.push({
        name: `${file}: ${name}${read === undefined ? "" : ` read as ${JSON.stringify(read)}`}`,
        happened,
      });
    }
  }
  return { "files read right": successes(files), "checks passed": successes(checks) };
}

async function checkFile(bytes: Buffer, expected: Expected, partners: { resume: Resume; job: Job }): Promise<Check[]> {
  const resume = "positions" in expected ? await readResumeFile(bytes).catch(refused) : partners.resume;
  const post = "positions" in expected ? null : await readDocumentText(bytes);
  const job = post === null ? partners.job : parseJob(post);
  const draft =
    resume &&
    (await writeDraft(composer, { kind: "cover-letter", resume, job, today: TODAY }, NO_GRAMMAR).catch(refused));
  return [
    ...("positions" in expected ? checkResume(resume, expected) : checkPost(job, expected)),
    ...(expected.neverInDraft ?? []).map((phrase) => ({
      name: `a draft without "${phrase}"`,
      happened: draft !== null && !draft.text.includes(phrase),
    })),
  ];
}

// The last proofreading changes no text, and takes seconds to load.
const NO_GRAMMAR = { proofread: false };

/** A refusal fails the checks that it leaves nothing for. Any other error is a bug. */
function refused(error: unknown): null {
  if (isUserError(error)) return null;
  throw error;
}

const same = (name: string, read: unknown, expected: unknown): Check => ({
  name,
  read,
  happened: isDeepStrictEqual(read, expected),
});

function checkResume(resume: Resume | null, { name, positions, achievementCount }: ExpectedResume): Check[] {
  const isDated = positions.some(({ start }) => start);
  const read = resume?.positions.map(({ employer, title, start, end }) => ({
    employer,
    title,
    ...(isDated && { start, end }),
  }));
  const achievements = resume?.positions.flatMap((position) => position.achievements).length;
  return [
    same("name", resume?.name, name),
    same("positions", read, positions),
    ...(achievementCount === undefined ? [] : [same("achievements", achievements, achievementCount)]),
  ];
}

function checkPost(job: Job, { company, role, recipient, notRequirements }: ExpectedPost): Check[] {
  return [
    same("company", job.company, company),
    same("role", job.role, role),
    ...(recipient === undefined ? [] : [same("recipient", job.recipient, recipient)]),
    ...notRequirements.map((line) => ({
      name: `requirements without "${line}"`,
      happened: !job.requirements.some((requirement) => requirement.includes(line)),
    })),
  ];
}
