export const POSITION_NAMES = ["title", "employer"] as const;
export type PositionName = (typeof POSITION_NAMES)[number];

export type Position = {
  employer: string | null;
  title: string | null;
  /** `2021` or `2021-09`. */
  start: string | null;
  /** `2021`, `2021-09` or `present`. */
  end: string | null;
  location: string | null;
  /** One bullet, or one sentence of prose, each: unwrapped, without its marker, otherwise as written. */
  achievements: string[];
  /** Those that the reader is unsure of. Left out of a position that was stored before readers said so. */
  doubtful?: PositionName[];
};

/** A section with no field of its own: projects, certificates, volunteering, interests. */
export type ResumeSection = { heading: string; lines: string[] };

/** What was read from a resume. Whatever it does not say is null or empty, never guessed. */
export type Resume = {
  name: string | null;
  email: string | null;
  phone: string | null;
  location: string | null;
  links: string[];
  /** The sentences of the profile or objective, and a headline under the name. */
  summary: string[];
  positions: Position[];
  skills: string[];
  /** One line for each degree, course or detail of one. */
  education: string[];
  sections: ResumeSection[];
  /** Lines that fit nowhere above. */
  unplaced: string[];
  /** Holds `name` when the reader is unsure of it. */
  doubtful?: "name"[];
};
