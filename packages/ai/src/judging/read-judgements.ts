import type { Judgement } from "@sincerely/core";
import { withoutReasoning } from "@sincerely/models";
import { z } from "zod";

// An object with none inside it, whether the model wrote lines, an array or a fence around them.
const FLAT_OBJECT = /\{(?:[^{}"]|"(?:[^"\\\n]|\\.)*")*\}/g;

const passages = z
  .array(z.string().trim())
  .nullish()
  .transform((all) => all?.filter(Boolean) ?? []);

const entrySchema = z
  .object({
    id: z.string(),
    verdict: z.enum(["no-claim", "supported", "unsupported"]),
    quotes: passages,
    words: passages,
  })
  .refine(({ verdict, quotes }) => verdict !== "supported" || quotes.length > 0);

/** The judgements in a reply, by the sentences' ids. One that is malformed is left out, and costs no other. */
export function readJudgements(reply: string): Map<string, Judgement> {
  const judgements = new Map<string, Judgement>();
  for (const [json] of withoutReasoning(reply).matchAll(FLAT_OBJECT)) {
    const entry = entrySchema.safeParse(parseJson(json)).data;
    if (!entry) continue;
    const { id, verdict, quotes, words } = entry;
    judgements.set(
      id,
      verdict === "no-claim" ? { verdict } : verdict === "supported" ? { verdict, quotes } : { verdict, words, quotes },
    );
  }
  return judgements;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
