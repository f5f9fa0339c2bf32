import { join } from "node:path";
import { scoreAnswers } from "../quality/answers";
import { loadEmbedders } from "./embeddings/embedders";
import { rowsOf } from "./scores";

export async function run(folder: string) {
  const rows = [];
  for (const { meaningOf } of (await loadEmbedders()).values()) {
    const scores = rowsOf(await scoreAnswers(join(folder, "questions.json"), meaningOf));
    rows.push(...scores.map((row) => ({ ...row, measure: `${row.measure}, ${meaningOf ? "MiniLM" : "no download"}` })));
  }
  return rows;
}
