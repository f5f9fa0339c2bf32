import { join } from "node:path";
import { countVerdicts, playChat } from "../quality/chat";
import { loadEmbedders } from "./embeddings/embedders";
import { rowsOf } from "./scores";

const SLOWEST_START_MS = 200;

export async function run(folder: string) {
  const rows = [];
  for (const [label, embedder] of await loadEmbedders()) {
    const played = await playChat(join(folder, "chat"), embedder);
    const slowest = Math.max(...played.map(({ startMs }) => startMs));
    rows.push(...rowsOf(countVerdicts(played)).map((row) => ({ ...row, measure: `${row.measure}, ${label}` })), {
      measure: `Slowest start of a reply, ${label} (respond, in-memory database, no HTTP)`,
      value: `${Math.round(slowest)} ms`,
      target: `< ${SLOWEST_START_MS} ms`,
      met: slowest < SLOWEST_START_MS,
    });
  }
  return rows;
}
