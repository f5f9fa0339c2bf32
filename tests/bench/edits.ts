// Does the style measured from a person's edits predict how they write unaided, better than the whole edited text does?

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { StyleMeasurement } from "@sincerely/core";
import { measureStyle } from "@sincerely/prose";
import { measureEdit } from "@sincerely/prose/edits";
import { spearman } from "./spearman";

type Row = { author: string; kind: "unaided" | "postedit"; text: string; draft?: string };
type Read = (measurement: StyleMeasurement) => number | null;

const TARGET_GAIN = 0.05;

const VALUES: Record<string, Read> = {
  formality: ({ summary, evidence }) => (evidence.formality ? summary.formality : null),
  warmth: ({ summary, evidence }) => (evidence.warmth ? summary.warmth : null),
  "sentence length": ({ habits }) => habits.sentenceWords,
  contractions: ({ habits }) => habits.contractions,
  commas: ({ habits }) => habits.commas,
  exclamations: ({ habits }) => habits.exclamations,
};

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A person's mean over the texts that showed the value. NaN when none did. */
const meanOf = (texts: StyleMeasurement[], read: Read): number =>
  mean(texts.map(read).filter((value) => value !== null));

function measurePerson(rows: Row[]) {
  const edited = rows.filter(({ kind }) => kind === "postedit");
  return {
    unaided: rows.filter(({ kind }) => kind === "unaided").map(({ text }) => measureStyle(text)),
    whole: edited.map(({ text }) => measureStyle(text)),
    edits: edited.map(({ text, draft = "" }) => measureEdit({ draft, text })),
  };
}

export function run(sharedDir: string) {
  const lines = readFileSync(join(sharedDir, "data/edits.jsonl"), "utf8").trim().split("\n");
  const rows = lines.map((line): Row => JSON.parse(line));
  const people = [...new Set(rows.map(({ author }) => author))].map((person) =>
    measurePerson(rows.filter(({ author }) => author === person)),
  );
  const results = Object.entries(VALUES).map(([name, read]) => {
    // Both methods are judged on the same people.
    const means = people
      .map(({ unaided, whole, edits }) => ({
        unaided: meanOf(unaided, read),
        whole: meanOf(whole, read),
        edits: meanOf(edits, read),
      }))
      .filter((person) => !Object.values(person).some(Number.isNaN));
    const against = (method: "whole" | "edits") =>
      spearman(
        means.map(({ unaided }) => unaided),
        means.map((person) => person[method]),
      );
    return { name: `${name}, ${means.length} people`, whole: against("whole"), edits: against("edits") };
  });
  const [whole, edits] = [mean(results.map((result) => result.whole)), mean(results.map((result) => result.edits))];
  const compare = (result: { edits: number; whole: number }) =>
    `${result.edits.toFixed(2)} against ${result.whole.toFixed(2)}`;
  return [
    {
      measure: "Edits against the whole edited text, mean Spearman with unaided writing",
      value: compare({ edits, whole }),
      target: `${TARGET_GAIN} above`,
      met: edits - whole >= TARGET_GAIN,
    },
    ...results.map((result) => ({ measure: `  ${result.name}`, value: compare(result), target: "", met: true })),
  ];
}
