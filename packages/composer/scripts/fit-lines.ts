// Fits the models in src/grammar/weights on the model-labelled lines in data/.

import { writeFileSync } from "node:fs";
import { INSTRUCTION_TOPICS } from "@sincerely/core";
import {
  articleExamples,
  asideExamples,
  askExamples,
  formExamples,
  instructionExamples,
  meaningExamples,
  pronounExamples,
  readLines,
} from "./examples";
import { fit } from "./fit";

const [resumes, posts] = [readLines("resume"), readLines("post")];
const models = {
  "resume-lines": fit(formExamples(resumes)),
  "dropped-articles": fit(articleExamples(resumes)),
  "post-lines": fit(askExamples(posts)),
  asides: fit(asideExamples(readLines("asides"))),
  pronouns: fit(pronounExamples(readLines("motives"))),
  scopes: fit(meaningExamples(readLines("scopes"))),
  stock: fit(meaningExamples(readLines("stock"))),
  instructions: Object.fromEntries(
    (["any", ...INSTRUCTION_TOPICS] as const).map((topic) => [topic, fit(instructionExamples(posts, topic))]),
  ),
};
for (const [name, model] of Object.entries(models)) {
  writeFileSync(new URL(`../src/grammar/weights/${name}.json`, import.meta.url), `${JSON.stringify(model)}\n`);
}
