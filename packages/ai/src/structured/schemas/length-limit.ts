import { MAX_DRAFT_CHARACTERS } from "@sincerely/prose";
import { z } from "zod";

export const lengthLimitSchema = z.strictObject({
  max: z.int().min(1).max(MAX_DRAFT_CHARACTERS),
  unit: z.enum(["words", "characters"]),
});
