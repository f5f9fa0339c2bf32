import { z } from "zod";
import { MAX_PASTE_CHARACTERS } from "./limits";
import { normalizeText } from "./normalize";
import type { Resume } from "./resume";

// Whatever the reader accepts must be savable, so only the whole is tightly bounded. JSON's own marks need the slack.
const MAX_RESUME_JSON_CHARACTERS = 4 * MAX_PASTE_CHARACTERS;
const MAX_ITEMS = MAX_PASTE_CHARACTERS / 2;

const text = z
  .string()
  .max(MAX_PASTE_CHARACTERS)
  .transform((value) => normalizeText(value).trim());
const field = text.nullable().transform((value) => value || null);
const lines = z
  .array(text)
  .max(MAX_ITEMS)
  .transform((all) => all.filter(Boolean));

const date = (pattern: RegExp, message: string) => field.pipe(z.string().regex(pattern, message).nullable());

const positionSchema = z.strictObject({
  employer: field,
  title: field,
  start: date(/^\d{4}(?:-(?:0[1-9]|1[0-2]))?$/, "Write the start as 2021 or 2021-09."),
  end: date(/^(?:\d{4}(?:-(?:0[1-9]|1[0-2]))?|present)$/, "Write the end as 2021, 2021-09 or present."),
  location: field,
  achievements: lines,
  doubtful: z
    .array(z.enum(["title", "employer"]))
    .max(2)
    .optional(),
});

/** A resume that the user corrected. Blank fields become null and blank lines go. */
export const resumeSchema: z.ZodType<Resume, Resume> = z
  .strictObject({
    name: field,
    email: field,
    phone: field,
    location: field,
    links: lines,
    summary: lines,
    positions: z.array(positionSchema).max(MAX_ITEMS),
    skills: lines,
    education: lines,
    sections: z.array(z.strictObject({ heading: text, lines })).max(MAX_ITEMS),
    unplaced: lines,
    doubtful: z.array(z.literal("name")).max(1).optional(),
  })
  .refine(
    (resume) => JSON.stringify(resume).length <= MAX_RESUME_JSON_CHARACTERS,
    "This resume is too long. Remove some lines.",
  );
