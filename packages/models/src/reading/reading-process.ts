// Runs as a child of `LocalReading`, with the data folder as its argument.

import { READING_MODEL, SENTENCE_MODEL } from "../downloads/catalogue";
import { folderOf } from "../downloads/model-files";
import { meaningBy, notLoaded, openModel } from "../downloads/runtime";
import { answerCalls } from "../processes/answer-calls";
import { loadEntailment } from "./entailment";
import type { ReadingInput, ReadingOutput } from "./local-reading";

const [, , dataDir = ""] = process.argv;
const loading = Promise.all([
  openModel(dataDir, SENTENCE_MODEL),
  loadEntailment(folderOf(dataDir, READING_MODEL), dataDir).catch(notLoaded),
]);
// The first call reports a failure.
loading.catch(() => {});

answerCalls<ReadingInput, ReadingOutput>(async (input) => {
  const [sentences, readPair] = await loading;
  return "text" in input ? meaningBy(sentences, input.text) : readPair(input.premise, input.hypothesis);
});
