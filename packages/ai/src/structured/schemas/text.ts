import { normalizeText } from "@sincerely/prose";
import { z } from "zod";

/** Text that a person typed or a model wrote: bounded, not blank, and safe to store. */
export const textSchema = (maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .overwrite((text) => normalizeText(text).trim())
    .min(1);
