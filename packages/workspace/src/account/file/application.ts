import {
  type Answers,
  APPLICATION_STATUSES,
  DRAFT_KINDS,
  JOB_NAMES,
  type Job,
  lengthLimitSchema,
  MAX_PASTE_CHARACTERS,
  ORIGINS,
} from "@sincerely/core";
import { coversText } from "@sincerely/prose";
import { z } from "zod";
import { MAX_CHOICES } from "../../applications/plan-edit";
import { MAX_VOUCHES } from "../../applications/vouches";
import { areDistinct, contact, count, day, id, lines, listOf, moment, storedText } from "../../stored/values";
import { chatSchema } from "./chat";

const MAX_DRAFTS = 1_000;
const MAX_VERSIONS = 10_000;
// As in the chat. It is part of an index, whose entries PostgreSQL keeps short.
export const MAX_QUESTION_CHARACTERS = 500;

const job = z.strictObject({
  company: storedText.nullable(),
  role: storedText.nullable(),
  recipient: storedText.nullable(),
  language: z.string().regex(/^[a-z]{2,3}$/),
  reference: storedText.nullable(),
  deadline: day.nullable(),
  requirements: lines,
  duties: lines,
  about: lines,
  text: storedText,
  otherCompanies: lines,
  bait: lines,
  doubtful: listOf(z.enum(JOB_NAMES), JOB_NAMES.length).optional(),
  candidates: z.partialRecord(z.enum(JOB_NAMES), lines).optional(),
}) satisfies z.ZodType<Job>;

const choices = listOf(storedText, MAX_CHOICES);
const plan = z
  .strictObject({
    pinned: listOf(z.strictObject({ fact: storedText, ask: storedText.optional() }), MAX_CHOICES),
    leftOut: choices,
    order: choices,
    confirmed: choices,
    rulings: listOf(z.strictObject({ ask: storedText, fact: storedText, shows: z.boolean() }), MAX_CHOICES),
  })
  .partial();

const answers = z
  .strictObject({
    why: storedText,
    ...contact.shape,
    story: storedText,
    gap: storedText,
    plan,
    vouched: listOf(
      z.strictObject({ claim: storedText, words: storedText, sentence: storedText.optional() }),
      MAX_VOUCHES,
    ),
    form: listOf(
      z.strictObject({ question: storedText, reply: storedText, saved: z.boolean().optional() }),
      MAX_DRAFTS,
    ),
  })
  .partial() satisfies z.ZodType<Answers>;

const version = z
  .strictObject({
    version: count.min(1),
    cause: z.enum(["written", "edited", "restored", "reused", "pasted", "revised"]),
    text: storedText,
    subject: storedText.nullable(),
    origins: listOf(z.strictObject({ start: count, end: count, origin: z.enum(ORIGINS) }), MAX_PASTE_CHARACTERS),
    writer: storedText,
    approvedAt: moment.nullable(),
    createdAt: moment,
    updatedAt: moment,
  })
  .refine(({ origins, text }) => coversText(origins, text), "The origins do not cover the text");

const draft = z
  .strictObject({
    id,
    kind: z.enum(DRAFT_KINDS),
    question: storedText.max(MAX_QUESTION_CHARACTERS),
    earlierJob: job.nullable(),
    limit: lengthLimitSchema.nullable(),
    contact: contact.nullable().default(null),
    request: storedText.nullable().default(null),
    version: count,
    generations: count,
    createdAt: moment,
    versions: listOf(version, MAX_VERSIONS),
  })
  .refine(({ versions }) => areDistinct(versions.map((each) => each.version)), "Two versions have one number")
  .refine(
    ({ version, versions }) => version === Math.max(...versions.map((each) => each.version)),
    "The current version is not the last one",
  );

export const applicationSchema = z
  .strictObject({
    id,
    resumeId: id.nullable(),
    job,
    // Of the post as it was pasted, so it cannot be made again from a corrected job. It has no salt or secret.
    postDigest: z.string().regex(/^[0-9a-f]{64}$/),
    answers,
    status: z.enum(APPLICATION_STATUSES),
    deadline: day.nullable(),
    sentOn: day.nullable(),
    createdAt: moment,
    updatedAt: moment,
    drafts: listOf(draft, MAX_DRAFTS),
    chat: chatSchema,
  })
  .refine(
    ({ drafts }) => areDistinct(drafts.map(({ kind, question }) => kind + question)),
    "Two drafts are of one kind",
  );
