import { resumeSchema, textSchema, UserError } from "@sincerely/core";
import { z } from "zod";
import { storyTextSchema } from "../../profile/notes";
import { preferencesSchema } from "../../profile/preferences";
import { areDistinct, id, listOf, moment, storedText } from "../../stored/values";
import { applicationSchema } from "./application";
import { chatSchema } from "./chat";
import { fingerprintSchema } from "./fingerprint";
import { cutSchema, savedAnswerSchema, wordingSchema } from "./kept";

/** Any change to the shape raises the version. Files of every earlier version must still be read. */
export const DATA_FILE = { format: "sincerely-data", version: 3 } as const;

export const MAX_DATA_FILE_BYTES = 100 * 2 ** 20;
// A file of tiny values takes many times its size in memory. Real data has a comma or bracket in about 22 bytes.
const MAX_VALUES = MAX_DATA_FILE_BYTES / 16;
const MAX_ROWS = 20_000;
// One letter can leave several.
const MAX_CUTS = 10 * MAX_ROWS;
const MAX_FAULT_CHARACTERS = 200;

const headerSchema = z.object({ format: z.literal(DATA_FILE.format), version: z.int().min(1) });

const resume = z.strictObject({
  id,
  label: textSchema(80),
  content: resumeSchema,
  source: storedText.nullable().default(null),
  createdAt: moment,
  updatedAt: moment,
});

// Version 1 had neither ids nor stories.
const note = z.strictObject({
  id: id.default(() => crypto.randomUUID()),
  text: storyTextSchema,
  about: storedText.nullable().default(null),
  createdAt: moment,
});

const dataFileSchema = z
  .strictObject({
    ...headerSchema.shape,
    exportedAt: moment,
    preferences: preferencesSchema.required().extend({ keepWording: z.boolean().default(false) }),
    fingerprint: fingerprintSchema.nullable(),
    resumes: listOf(resume, MAX_ROWS),
    notes: listOf(note, MAX_ROWS),
    wordings: listOf(wordingSchema, MAX_ROWS).default([]),
    savedAnswers: listOf(savedAnswerSchema, MAX_ROWS).default([]),
    cuts: listOf(cutSchema, MAX_CUTS).default([]),
    openingChat: chatSchema,
    applications: listOf(applicationSchema, MAX_ROWS),
  })
  .refine(({ resumes, notes, wordings, applications, openingChat }) => {
    const documents = [...resumes, ...notes, ...applications, ...applications.flatMap(({ drafts }) => drafts)];
    const messages = [...openingChat, ...applications.flatMap(({ chat }) => chat)];
    return [documents, messages, wordings].every((rows) => areDistinct(rows.map((row) => row.id)));
  }, "An id is used twice")
  .refine(({ applications }) => areDistinct(applications.map(({ postDigest }) => postDigest)), "A post is in it twice")
  .refine(
    ({ resumes, applications }) =>
      applications.every(({ resumeId }) => resumeId === null || resumes.some((each) => each.id === resumeId)),
    "An application names a resume that is not in the file",
  );

export type DataFile = z.output<typeof dataFileSchema>;

const refusal = (code: string, cause: string, remedy: string) =>
  new UserError(code, `${cause} Nothing was imported. ${remedy}`);

const DOWNLOAD_AGAIN = "Download it again under Settings, Your data.";

export function readDataFile(bytes: Uint8Array): DataFile {
  const json = parseJson(bytes);
  const header = headerSchema.safeParse(json);
  if (!header.success) {
    throw refusal("not-a-data-file", "This is not a Sincerely data file.", "Choose one from “Download my data”.");
  }
  if (header.data.version > DATA_FILE.version) {
    const versions = `format ${header.data.version}; this one reads up to ${DATA_FILE.version}`;
    throw refusal("newer-data-file", `This file is from a newer Sincerely (${versions}).`, "Update Sincerely first.");
  }
  const file = dataFileSchema.safeParse(json);
  if (file.success) return file.data;
  const { path = [], message } = file.error.issues[0] ?? {};
  const fault = [path.join("."), message].filter(Boolean).join(": ").slice(0, MAX_FAULT_CHARACTERS);
  throw refusal("broken-data-file", `This file is damaged (${fault}).`, DOWNLOAD_AGAIN);
}

const [COMMA, BRACKET, BRACE] = new TextEncoder().encode(",[{");

function parseJson(bytes: Uint8Array): unknown {
  let values = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
  }
  if (values > MAX_VALUES) {
    throw refusal("too-large", "This file holds too many values.", "Delete some applications, and download it again.");
  }
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw refusal("broken-data-file", "This file is cut short, or is not JSON.", DOWNLOAD_AGAIN);
  }
}
