import { z } from "zod";
import { MAX_DRAFT_CHARACTERS } from "./limits";
import { normalizeText } from "./normalize";

/** Text that a person typed or a model wrote: bounded, not blank, and safe to store. */
export const textSchema = (maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .overwrite((text) => normalizeText(text).trim())
    .min(1);

export const lengthLimitSchema = z.strictObject({
  max: z.int().min(1).max(MAX_DRAFT_CHARACTERS),
  unit: z.enum(["words", "characters"]),
});
