import { readDocumentText } from "@sincerely/documents/files";
import { type Descriptor, MIN_SAMPLE_WORDS, measureStyle, type StyleMeasurement } from "@sincerely/prose";
import { type ExitCode, parseArguments } from "../command";
import { forEachFile, JSON_OPTION } from "../each-file";
import { columns, paragraphs } from "../layout";

export function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments({ args, options: JSON_OPTION, allowPositionals: true });
  return forEachFile(positionals, {
    json: values.json,
    read: async (bytes) => measureStyle(await readDocumentText(bytes)),
    describe,
  });
}

function describe({ words, summary, evidence }: StyleMeasurement): string {
  const shown = (descriptor: Descriptor, value: string) => (evidence[descriptor] ? value : "(too little to tell)");
  return paragraphs(
    columns({
      Words: String(words),
      Formality: shown("formality", `${summary.formality.toFixed(2)} of 1`),
      Warmth: shown("warmth", `${summary.warmth.toFixed(2)} of 1`),
      Hedging: shown("hedging", `${summary.hedging.toFixed(2)} of 1`),
      Sentences: shown("avgSentenceLen", summary.avgSentenceLen),
      Jargon: shown("jargonLevel", summary.jargonLevel),
      "Uses numbers": shown("usesMetrics", summary.usesMetrics ? "yes" : "no"),
      Layout: shown("structurePref", summary.structurePref),
    }),
    words < MIN_SAMPLE_WORDS ? `A sample of ${MIN_SAMPLE_WORDS} words or more gives a truer picture.` : "",
  );
}
