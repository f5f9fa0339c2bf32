import { MIN_CONTEXT_TOKENS } from "@sincerely/config";
import { z } from "zod";

// Above any model's, and within a database integer.
const MAX_CONTEXT_TOKENS = 100_000_000;
const CONTEXT_RULE = `Give the context size as a whole number of tokens, at least ${MIN_CONTEXT_TOKENS}.`;

export const serverChoiceSchema = z.object({
  baseUrl: z
    .url({
      protocol: /^https?$/,
      error: "Give an http or https address, such as http://localhost:11434/v1.",
      abort: true,
    })
    .max(500)
    .transform((address) => new URL(address))
    .refine(
      (url) => !(url.username || url.password || url.search || url.hash),
      "Leave any password or query out of the address. A key has a field of its own.",
    )
    .transform((url) => url.origin + url.pathname.replace(/\/+$/, "")),
  /** Absent for the saved key, if that was saved for this address. Null for no key. */
  apiKey: z
    .string()
    .trim()
    .regex(/^[ -~]{1,4000}$/, "That does not look like an API key. Paste it again.")
    .nullish(),
});

export const modelChoiceSchema = serverChoiceSchema.extend({
  id: z.string().trim().min(1, "Name the model.").max(200),
  contextTokens: z.int(CONTEXT_RULE).min(MIN_CONTEXT_TOKENS, CONTEXT_RULE).max(MAX_CONTEXT_TOKENS).nullish(),
});

export type ServerChoice = z.output<typeof serverChoiceSchema>;
export type ModelChoice = z.output<typeof modelChoiceSchema>;
