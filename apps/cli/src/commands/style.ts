import type { Descriptor, StyleMeasurement } from "@sincerely/core";
import { readDocumentText } from "@sincerely/documents/files";
import { describeHabits, findSampleFault, MIN_SAMPLE_WORDS, measureStyle } from "@sincerely/prose";
import { measureEdit } from "@sincerely/prose/edits";
import { type ExitCode, parseArguments } from "../terminal/command";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { readNamed, requireOneStandardInput } from "../terminal/input";
import { columns, paragraphs, section } from "../terminal/layout";

type Report = StyleMeasurement & { warning?: string };

const options = { ...JSON_OPTION, "edited-from": { type: "string" } } as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
  const draftFile = values["edited-from"];
  requireOneStandardInput([draftFile, ...positionals]);
  const draft = draftFile === undefined ? null : await readNamed(draftFile, readDocumentText);
  return forEachFile(positionals, {
    json: values.json,
    read: async (bytes) => {
      const text = await readDocumentText(bytes);
      return draft === null ? reportSample(text) : reportEdit(draft, text);
    },
    describe,
  });
}

function reportSample(text: string): Report {
  const measurement = measureStyle(text);
  return { ...measurement, warning: findSampleFault(measurement)?.message };
}

function reportEdit(draft: string, text: string): Report {
  const { words, summary, habits, evidence } = measureEdit({ draft, text });
  const fault = findSampleFault(measureStyle(text));
  const fewChanges =
    words < MIN_SAMPLE_WORDS ? `The changed sentences have ${words} words, too few to say much.` : undefined;
  return {
    words,
    summary,
    habits,
    evidence,
    warning: fault?.code === "sample-not-english" ? fault.message : fewChanges,
  };
}

function describe({ words, summary, habits, evidence, warning = "" }: Report): string {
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
    section("Habits", describeHabits(habits)),
    warning,
  );
}
