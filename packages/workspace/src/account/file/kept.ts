// What approvals left with the profile. A `draftId` names the approval, whose application may have been deleted.

import { DRAFT_KINDS, isStockId, MAX_DRAFT_CHARACTERS, WORDING_PARTS } from "@sincerely/core";
import { z } from "zod";
import { MAX_WORDING_CHARACTERS } from "../../profile/wordings";
import { id, listOf, moment, storedText } from "../../stored/values";
import { MAX_QUESTION_CHARACTERS } from "./application";

const MAX_TIES = 100;
const FACT_KEY = /^(?:line|note)-[\w-]{1,64}$/;

const tie = z.strictObject({ key: z.string().regex(FACT_KEY), text: storedText, job: storedText.nullable() });

export const wordingSchema = z.strictObject({
  id,
  draftId: id.nullable(),
  part: z.enum(WORDING_PARTS),
  kind: z.enum(DRAFT_KINDS),
  text: storedText.min(1).max(MAX_WORDING_CHARACTERS),
  facts: listOf(tie, MAX_TIES),
  added: z.strictObject({ place: z.enum(["first", "last"]), always: z.boolean() }).nullable(),
  createdAt: moment,
});

export const savedAnswerSchema = z.strictObject({
  id,
  draftId: id.nullable(),
  question: storedText.max(MAX_QUESTION_CHARACTERS),
  text: storedText.max(MAX_DRAFT_CHARACTERS),
  createdAt: moment,
});

export const cutSchema = z.strictObject({
  target: z.string().refine((target) => isStockId(target) || FACT_KEY.test(target), "It names no sentence or fact"),
  draftId: id,
});
