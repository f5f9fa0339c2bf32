import { readFileSync } from "node:fs";
import type { Embedder } from "@sincerely/core";
import { findSameQuestion } from "@sincerely/evidence/questions";
import { faults, type Score, successes } from "./score";

/** One user's approved answers, and later questions, each with the index of the answer that would serve. */
type Bank = { bank: { question: string }[]; asked: { question: string; same: number | null }[] };

export async function scoreAnswers(file: string, meaningOf?: Embedder["meaningOf"]): Promise<Record<string, Score>> {
  const cases: { name: string; level?: string; isRight: boolean; isRepeat: boolean }[] = [];
  for (const { bank, asked } of JSON.parse(readFileSync(file, "utf8")) as Bank[]) {
    const earlier = bank.map(({ question }) => question);
    for (const { question, same } of asked) {
      const match = await findSameQuestion(question, earlier, meaningOf);
      const name = `${question} → ${match ? `${match.level}: ${earlier[match.index]}` : "nothing"}`;
      cases.push({ name, level: match?.level, isRight: match?.index === same, isRepeat: same !== null });
    }
  }
  const repeats = cases.filter(({ isRepeat }) => isRepeat);
  const wrong = (wanted: string) =>
    faults(cases.map(({ name, level, isRight }) => ({ name, happened: level === wanted && !isRight })));
  return {
    "offered as sure": successes(
      repeats.map(({ name, level, isRight }) => ({ name, happened: isRight && level === "sure" })),
    ),
    "offered at all": successes(repeats.map(({ name, isRight }) => ({ name, happened: isRight }))),
    "wrong sure": wrong("sure"),
    "wrong perhaps": wrong("perhaps"),
  };
}
