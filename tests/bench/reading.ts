// How long the reading models take over a letter that they have not seen, and over one edited sentence of it.

import { join } from "node:path";
import { checkDraft, readMeaning } from "@sincerely/checks";
import type { Verdicts } from "@sincerely/core";
import { rankFacts } from "@sincerely/evidence";
import { countWords } from "@sincerely/prose";
import { type Application, readApplications, readJsonLines } from "../quality/labelled";
import { type Letter, textOf } from "../quality/whole-letters";
import { quantile } from "./quantile";
import { chooseReaders } from "./readers";

const WORDS = 300;

export async function run(folder: string) {
  const started = performance.now();
  const { models } = await chooseReaders();
  if (!models)
    return [{ measure: "Skipped: no reading models", value: "Run `sincerely models pull`", target: "", met: true }];
  await models.meaningOf("");
  const loading = performance.now() - started;

  async function timed(text: string, { context }: Application, known: Verdicts = {}) {
    const start = performance.now();
    const verdicts = { ...known, ...(await readMeaning(text, { ...context, verdicts: known }, { models })) };
    checkDraft(text, { ...context, verdicts });
    return { verdicts, ms: performance.now() - start };
  }

  const times: Record<"letter" | "edit" | "post", number[]> = { letter: [], edit: [], post: [] };
  for (const application of readApplications(join(folder, "letters"))) {
    const [letter] = readJsonLines<Letter>(application.read("letters.jsonl"));
    if (!letter) continue;
    const text = textOf(letter);
    const { verdicts, ms } = await timed(text, application);
    times.letter.push((ms * WORDS) / countWords(text));
    for (const sentence of letter.paragraphs.flat().filter(({ label }) => label === "supported")) {
      const edited = text.replace(sentence.text, () => sentence.text.replace(/\W*$/, " as well."));
      times.edit.push((await timed(edited, application, verdicts)).ms);
    }
    const start = performance.now();
    await rankFacts(application.context, models);
    times.post.push(performance.now() - start);
  }
  const row = (measure: string, all: number[], most = Number.POSITIVE_INFINITY) => ({
    measure,
    value: `${Math.round(quantile(all, 0.5))} ms (p95 ${Math.round(quantile(all, 0.95))})`,
    target: Number.isFinite(most) ? `at most ${most} ms` : "(none)",
    met: quantile(all, 0.5) <= most,
  });
  return [
    { measure: "Starting the models", value: `${Math.round(loading)} ms`, target: "(none)", met: true },
    row(`A new resume's first letter, for ${WORDS} words`, times.letter, 3000),
    row("One edited sentence", times.edit, 300),
    row("A post's requirements and duties", times.post),
  ];
}
