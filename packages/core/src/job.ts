export const JOB_NAMES = ["role", "company"] as const;
export type JobName = (typeof JOB_NAMES)[number];

/** What was read from a job post. Whatever it does not say is null or empty, never guessed. */
export type Job = {
  company: string | null;
  role: string | null;
  /** The full name of the person to write to. */
  recipient: string | null;
  /** An ISO 639-1 code. */
  language: string;
  /** The reference that applicants are given for this post. */
  reference: string | null;
  /** The closing date as `2027-01-29`, when the post gives a whole, unambiguous one. */
  deadline: string | null;
  /** What the applicant should have, one line each. */
  requirements: string[];
  /** What the work is, one line each. */
  duties: string[];
  /** Sentences about the employer and the team. */
  about: string[];
  /** The post without menus, notices, other jobs and `bait`. The only form of it that a writer sees. */
  text: string;
  /** The employers of other jobs listed around this one. */
  otherCompanies: string[];
  /** Lines aimed at automated writers. They are shown to the user and kept from the writer. */
  bait: string[];
  /** Those that the reader is unsure of, or of their absence. Left out of a job that was stored before readers said so. */
  doubtful?: JobName[];
  /** For each doubtful one, the words of the post that it may be, likeliest first. */
  candidates?: Partial<Record<JobName, string[]>>;
};

/** The names to ask for: those that are doubtful or missing. */
export const unsettledNames = (job: Job): JobName[] =>
  JOB_NAMES.filter((name) => !job[name] || job.doubtful?.includes(name));

/** What a name may be, likeliest first. */
export const candidatesFor = (job: Job, name: JobName): string[] => [
  ...new Set([job[name] ?? [], job.candidates?.[name] ?? []].flat()),
];

/** The job with these names, which are no longer in doubt. */
export function withNames(job: Job, names: Partial<Pick<Job, JobName | "recipient">>): Job {
  const { doubtful, candidates } = job;
  return {
    ...job,
    ...names,
    ...(doubtful && { doubtful: doubtful.filter((name) => !(name in names)) }),
    ...(candidates && {
      candidates: Object.fromEntries(Object.entries(candidates).filter(([name]) => !(name in names))),
    }),
  };
}

/** Stands between requirements of which any one will do. In capitals, to tell it from an "or" inside one of them. */
export const ALTERNATIVE_MARK = "; OR ";

export const APPLICATION_STATUSES = ["drafting", "sent", "interviewing", "offer", "closed"] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];
