// Fits the weights in src/weights on the labelled applications, or scores them on applications held out of the fit.
import { writeFileSync } from "node:fs";
import { overlaps, type ReadingModels } from "@sincerely/core";
import { CHANCE_FOR } from "../src/asks/find-evidence";
import { DOUBTED_FROM } from "../src/meaning/read-sentence";
import { readWords } from "../src/meaning/word-inputs";
import { chanceOf, loadLinear } from "../src/weights/linear";
import { type Application, type Parsers, readApplications, readSentences } from "./applications";
import { askExamples } from "./fit-asks";
import { type Example, fitLinear } from "./fit-linear";
import { fitStances } from "./fit-stances";

const SETTINGS = { words: { epochs: 12, pull: 0.016 }, asks: { epochs: 30, pull: 0.025 } };
const FOLDS = 3;
// Sentences with no claim are many, easy and slow to read, so only some of them are shown.
const UNMARKED = { oneIn: 6, fewestTokens: 8 };

const save = (name: string, weights: object) =>
  writeFileSync(new URL(`../src/weights/${name}.json`, import.meta.url), `${JSON.stringify(weights)}\n`);

/** The other weights rest on these, so they are fitted first, in a run of their own. */
export const fitTagger = (parsers: Parsers): void =>
  save(
    "stances",
    fitStances([
      ...readApplications(parsers).map(({ statements }) => statements),
      ...readSentences(parsers).map((one) => [one]),
    ]),
  );

/** Each sentence as the examples of its words. */
async function sentenceExamples({ statements, material }: Application, models: ReadingModels) {
  const sentences: { isClaim: boolean; words: Example[] }[] = [];
  for (const [at, statement] of statements.entries()) {
    const { marks, tokens } = statement;
    if (marks.length === 0 && (at % UNMARKED.oneIn > 0 || tokens.length < UNMARKED.fewestTokens)) continue;
    const { words } = await readWords(statement, material, models);
    const untrue = marks.filter(({ kind }) => kind === "untrue");
    sentences.push({
      isClaim: marks.length > 0,
      words: words.map((word) => ({ ...word, isSo: untrue.some((mark) => overlaps(mark, word)) })),
    });
  }
  return sentences;
}

async function readExamples(parsers: Parsers, models: ReadingModels) {
  const read = [];
  for (const application of readApplications(parsers)) {
    read.push({ sentences: await sentenceExamples(application, models), asks: await askExamples(application, models) });
  }
  return read;
}

const fitOn = (read: Awaited<ReturnType<typeof readExamples>>) => ({
  words: fitLinear(
    read.flatMap(({ sentences }) => sentences.flatMap(({ words }) => words)),
    SETTINGS.words,
  ),
  asks: fitLinear(
    read.flatMap(({ asks }) => asks.flatMap(({ lines }) => lines)),
    SETTINGS.asks,
  ),
});

export async function fitReaders(parsers: Parsers, models: ReadingModels): Promise<void> {
  for (const [name, weights] of Object.entries(fitOn(await readExamples(parsers, models)))) save(name, weights);
}

/** Percentages for the fitted models alone, at the product's thresholds and at others around them. */
export async function scoreReaders(parsers: Parsers, models: ReadingModels) {
  const read = await readExamples(parsers, models);
  const best: Record<"untrue" | "true" | "rightLine" | "unmet", number[]> = {
    untrue: [],
    true: [],
    rightLine: [],
    unmet: [],
  };
  for (let fold = 0; fold < FOLDS; fold++) {
    const fitted = fitOn(read.filter((_, at) => at % FOLDS !== fold));
    const [ofWord, ofLine] = [loadLinear(fitted.words), loadLinear(fitted.asks)];
    for (const { sentences, asks } of read.filter((_, at) => at % FOLDS === fold)) {
      for (const { words } of sentences.filter(({ isClaim }) => isClaim)) {
        best[words.some(({ isSo }) => isSo) ? "untrue" : "true"].push(chanceOf(Math.max(...words.map(ofWord))));
      }
      for (const { isMet, lines } of asks) {
        best[isMet ? "rightLine" : "unmet"].push(
          chanceOf(Math.max(...lines.filter(({ isSo }) => isSo || !isMet).map(ofLine))),
        );
      }
    }
  }
  const from = [...new Set([DOUBTED_FROM, ...Object.values(CHANCE_FOR), 0.05, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7])].sort();
  const shareFrom = (least: number, chances: number[]) =>
    Math.round((100 * chances.filter((chance) => chance >= least).length) / chances.length);
  return from.map((least) => ({
    from: least,
    ...Object.fromEntries(Object.entries(best).map(([name, chances]) => [name, shareFrom(least, chances)])),
  }));
}
