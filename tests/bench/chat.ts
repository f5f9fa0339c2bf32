import { join } from "node:path";
import { scoreChat } from "../quality/chat";
import { loadEmbedders } from "./embeddings/embedders";
import { rowsOf } from "./scores";

export async function run(folder: string) {
  const rows = [];
  for (const [label, embedder] of await loadEmbedders()) {
    const scores = Object.entries(await scoreChat(join(folder, "chat"), embedder));
    rows.push(...rowsOf(Object.fromEntries(scores.map(([verdict, score]) => [`${verdict}, ${label}`, score]))));
  }
  return rows;
}
